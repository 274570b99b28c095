// What the articles cite: the most cited works, and the years that references date from.

import { api, rowsOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, number, timespan } from "../lib/format.js";
import { href } from "../lib/route.js";
import { articleList, doiLink } from "../parts/articles.js";
import { controls, filterField, numberField } from "../parts/controls.js";
import { foldedTable, table } from "../parts/lists.js";
import { empty, region } from "../parts/region.js";
import { barred, caption, panel, strong } from "../statistics/panel.js";
import { bars, legend, line, plot } from "../statistics/plot.js";
import { linear, spanning } from "../statistics/scales.js";
import { noReferences } from "./lacking.js";

/** @import { Page } from "../lib/route.js" */
/** @import { List } from "../lib/types.js" */
/** @import { CitedWork, ReferenceYear, ReferenceYears } from "./types.js" */

const WORKS_PAGE = 15;
/** A few very old references would squeeze the rest into a corner. */
const YEARS_DRAWN = 80;

/**
 * A work's name, which unfolds into the articles that cite it.
 * @param {Page} page
 * @param {CitedWork} work
 * @param {AbortSignal} signal
 */
function citedWork(page, { id, label, article_id: article, doi }, signal) {
  const citing = api(["maps", "cocitation", "articles"], { node: id, ...page.scope, limit: 10 });
  const details = h("details", { class: "citing" }, h("summary", {}, label));
  const own = article ? h("a", { href: href("articles", article) }, "Open its page") : doiLink(doi);
  const load = () =>
    details.append(
      h("p", { class: "aside" }, own, own && " · ", "Cited by:"),
      region(page, () => citing, articleList, signal),
    );
  details.addEventListener("toggle", load, { once: true });
  return details;
}

/** @param {Page} page */
function worksPanel(page) {
  const about = {
    title: "Most cited references",
    route: ["references"],
    query: () => ({ ...page.pick("q"), limit: WORKS_PAGE }),
    fields: controls(filterField(page, "Author, year or source")),
  };
  return panel(page, about, (/** @type {List<CitedWork>} */ list, address, signal) => {
    if (list.meta.count === 0) return page.get("q") ? empty("No reference matches.") : noReferences(page);
    const most = list.results[0].local_citations;
    return [
      caption(
        `${counted(list.meta.count, "work")}, in the collection or not. Click one for the articles that cite it.`,
      ),
      table({ list, address, signal }, [
        { label: "Rank", class: "rank", cell: ({ rank }) => number(rank) },
        { label: "Reference", cell: (work) => citedWork(page, work, signal) },
        { label: "Cited by", class: "number chosen", cell: (work) => barred([work.local_citations], most) },
      ]),
    ];
  });
}

/** @param {ReferenceYear} row */
function difference({ median_difference: by }) {
  return `${by > 0 ? "+" : ""}${number(by, Number.isInteger(by) ? 0 : 1)}`;
}

/** @param {ReferenceYear[]} rows */
function spectrum(rows) {
  const axes = {
    x: spanning(rows.map(({ year }) => year)),
    y: linear(rows.flatMap((row) => [row.references, row.median_difference])),
  };
  const marks = [
    bars(
      axes,
      rows.map((row) => [row.year, row.references]),
    ),
    line(
      axes,
      rows.map((row) => [row.year, row.median_difference]),
      "series-1",
    ),
  ];
  const stops = rows.map((row) => ({
    x: row.year,
    text: `${row.year}: ${counted(row.references, "reference")}, ${difference(row)}${row.top_reference ? `. Most cited: ${row.top_reference.label}` : ""}`,
  }));
  const key = legend([
    { kind: "spectrum", label: "References" },
    { kind: "stroke series-1", label: "Difference from the median of five years" },
  ]);
  const peaks = rows.map((row) => row.median_difference);
  const content = { title: "References by the year of the cited work", marks, stops, key };
  return h("div", { class: "spectrum" }, plot(axes, { ...content, start: peaks.indexOf(Math.max(...peaks)) }));
}

/** @param {Page} page */
function yearsPanel(page) {
  const years = { min: 1, max: 9999, placeholder: "Year" };
  const fields = controls(numberField(page, "since", "Draw from", years), numberField(page, "until", "Draw to", years));
  const about = { title: "Reference years", route: "reference-years", fields };
  return panel(page, about, async (/** @type {ReferenceYears} */ list, address, signal) => {
    const { count, undated_references: undated } = list.meta;
    if (count === 0) return noReferences(page, "None of these articles has a reference with a year.");
    const all = await rowsOf(list, address, signal);
    const last = all[all.length - 1].year;
    const chart = h("div");
    function draw() {
      const until = Number(page.get("until")) || last;
      const since = Number(page.get("since")) || until - YEARS_DRAWN;
      const drawn = all.filter(({ year }) => year >= since && year <= until);
      const total = (/** @type {ReferenceYear[]} */ rows) => rows.reduce((sum, row) => sum + row.references, 0);
      const others = total(all) - total(drawn);
      chart.replaceChildren(
        caption(
          "A ",
          strong("peak"),
          " often marks one work that the field grew from.",
          others > 0 && ` Not drawn: ${counted(others, "reference")} outside ${timespan(since, until)}.`,
          undated > 0 && ` ${counted(undated, "reference has", "references have")} no year.`,
        ),
        drawn.length > 0 ? spectrum(drawn) : empty("No reference dates from those years."),
      );
    }
    page.watch(() => JSON.stringify(page.pick("since", "until")), draw, signal);
    const cited = all.filter((row) => row.references > 0).sort((a, b) => b.median_difference - a.median_difference);
    return [
      chart,
      foldedTable("The years as a table, peaks first", cited, [
        { label: "Year", cell: ({ year }) => String(year) },
        { label: "References", class: "number", cell: ({ references }) => number(references) },
        { label: "Difference", class: "number", cell: difference },
        { label: "Most cited", class: "name", cell: ({ top_reference: top }) => top?.label },
        { label: "Cited by", class: "number", cell: ({ top_reference: top }) => number(top?.local_citations) },
      ]),
    ];
  });
}

/** @param {Page} page */
export function referencesSection(page) {
  return [worksPanel(page), yearsPanel(page)];
}
