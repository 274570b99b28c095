// Journals: Bradford's zones, the largest journals, and how those grew.

import { rowsOf } from "../lib/api.js";
import { counted, number, percentage, shortened } from "../lib/format.js";
import { JOURNALS } from "../lib/units.js";
import { table } from "../parts/lists.js";
import { empty } from "../parts/region.js";
import { unitLink } from "../parts/unit-link.js";
import { TABLE_PAGE, barred, caption, lacking, panel, strong } from "./panel.js";
import { band, legend, letter, line, plot } from "./plot.js";
import { linear, logarithmic, yearly } from "./scales.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Point } from "./plot.js" */
/** @import { Bradford, Sources } from "./types.js" */

const UNFILED = "None of these articles is in a journal.";
/** As many as have a colour. */
const MOST_LINES = 6;
const LONGEST_TITLE = 48;

/** @param {Bradford} list */
function bradfordPlot({ results, meta }) {
  /** @type {Point[]} */
  const points = results.map((row) => [row.position, row.cumulative_articles]);
  const stops = results.map(({ position, title, articles, zone }) => ({
    x: position,
    text: `${number(position)}. ${shortened(title, LONGEST_TITLE)}: ${counted(articles, "article")}, zone ${zone}`,
  }));
  const x = logarithmic(meta.count);
  const edge = (/** @type {number} */ last) => (last === 0 ? 0 : last === meta.count ? 1 : x.at(last + 0.5));
  let [journals, articles] = [0, 0];
  const bands = meta.zones.map((zone) => {
    const from = edge(journals);
    journals += zone.journals;
    articles += zone.articles;
    // Past the first page, the curve runs straight to the end of each zone.
    if (journals > results.length) points.push([journals, articles]);
    return band(from, edge(journals), `zone-${zone.zone}`);
  });
  const axes = { x, y: linear([articles]) };
  const across = "Journals, largest first (log scale)";
  const key = legend(
    meta.zones.map(({ zone, journals, tied_journals: tied }) => ({
      kind: `zone-${zone}`,
      label: `Zone ${zone}: ${counted(journals, "journal")}${tied > 0 ? `, and ${number(tied)} more tied` : ""}`,
    })),
  );
  const marks = [bands, line(axes, points)];
  return plot(axes, { title: "Articles, cumulative", across, marks, stops, start: 0, key });
}

/** @param {Bradford} list */
function tieAtCore({ meta }) {
  const tied = meta.zones[0].tied_journals;
  const others = counted(tied, "journal outside it has", "journals outside it have");
  return tied > 0 && ` Its edge is a tie: ${others} as many articles as its last, and only their ids decide.`;
}

/** @param {Page} page */
export function bradfordPanel(page) {
  return panel(page, { title: "Bradford's law", route: "bradford" }, (/** @type {Bradford} */ list) => {
    const { count, zones, multiplier, articles_without_journal: unfiled } = list.meta;
    if (count === 0) return empty(UNFILED);
    return [
      caption(
        "A core of ",
        strong(counted(zones[0].journals, "journal")),
        ` out of ${number(count)} holds the first third of the articles.`,
        tieAtCore(list),
        multiplier !== null && ` Each further third takes ${number(multiplier, 1)} times as many, on average.`,
        lacking(unfiled, "journal"),
      ),
      bradfordPlot(list),
    ];
  });
}

/** @param {Page} page */
export function journalsPanel(page) {
  const about = { title: "Largest journals", route: "bradford", query: () => ({ limit: TABLE_PAGE }) };
  return panel(page, about, (/** @type {Bradford} */ list, address, signal) => {
    if (list.meta.count === 0) return empty(UNFILED);
    const most = list.results[0].articles;
    const tie = tieAtCore(list);
    const rows = table({ list, address, signal }, [
      { label: "Journal", cell: (journal) => unitLink(JOURNALS, journal) },
      { label: "Articles", class: "number chosen", cell: ({ articles }) => barred([articles], most) },
      { label: "Cumulative", class: "number minor", cell: (row) => percentage(row.cumulative_share) },
      { label: "Zone", class: "number", cell: ({ zone }) => String(zone) },
    ]);
    return [tie && caption("Zone 1 is Bradford's core.", tie), rows];
  });
}

/** @param {Page} page */
export function sourcesPanel(page) {
  const about = { title: "Journals over time", route: "source-production" };
  return panel(page, about, async (/** @type {Sources} */ list, address, signal) => {
    const { count, journals, total_journals: total } = list.meta;
    if (count === 0) return empty(journals === 0 ? UNFILED : "None of these articles has a year.");
    const [years, drawn] = [count / journals, Math.min(journals, MOST_LINES)];
    const rows = await rowsOf(list, address, signal, years * drawn);
    const series = Array.from({ length: drawn }, (_, at) => rows.slice(at * years, (at + 1) * years));
    const axes = { x: yearly(series[0]), y: linear(series.map((one) => one[years - 1].cumulative_articles)) };
    const marks = series.map((one, at) =>
      line(
        axes,
        one.map((row) => [row.year, row.cumulative_articles]),
        `series-${at}`,
      ),
    );
    const stops = series[0].map(({ year }, at) => ({
      x: year,
      text: `By ${year}: ${series.map((one, n) => `${letter(n)} ${number(one[at].cumulative_articles)}`).join(" · ")}`,
    }));
    const key = legend(
      series.map(([first], at) => ({
        kind: `stroke series-${at}`,
        label: [`${letter(at)} `, unitLink(JOURNALS, first)],
      })),
    );
    return [
      caption(
        drawn < total ? `The largest ${number(drawn)} of ${number(total)} journals.` : "Every journal in scope.",
        drawn < journals && ` The download has ${number(journals - drawn)} more, tied with the last.`,
        lacking(list.meta.articles_without_year, "year"),
      ),
      plot(axes, { title: "Articles, cumulative", marks: marks.toReversed(), stops, key }),
    ];
  });
}
