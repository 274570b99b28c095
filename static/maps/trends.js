// Keywords over time: when each was used, and when it burst.

import { rowsOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, number, shortened, timespan } from "../lib/format.js";
import { KEYWORDS } from "../lib/units.js";
import { choice, controls } from "../parts/controls.js";
import { foldedTable } from "../parts/lists.js";
import { empty } from "../parts/region.js";
import { unitLink } from "../parts/unit-link.js";
import { caption, panel } from "../statistics/panel.js";
import { dots, legend, letter, line, plot, segment, series } from "../statistics/plot.js";
import { linear, named, spanning, yearly } from "../statistics/scales.js";
import { noKeywords } from "./lacking.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { List } from "../lib/types.js" */
/** @import { Column } from "../parts/lists.js" */
/** @import { KeywordYear, Trend } from "./types.js" */

const NONE = "None of these articles has both a year and such keywords.";
const MOST_ROWS = 20;
const MOST_LINES = 6;
const LONGEST_NAME = 24;

/** @param {Trend | KeywordYear} trend */
const link = ({ id, keyword }) => unitLink(KEYWORDS, { id, name: keyword });
/** @param {Trend[]} trends */
const yearsOf = (trends) => trends.flatMap(({ years }) => years.map(({ year }) => year));
/** @param {Trend[]} trends */
const rowsFor = (trends) => named(trends.map(({ keyword }) => shortened(keyword, LONGEST_NAME)));

/**
 * @param {Page} page
 * @param {string} title
 * @param {import("../lib/types.js").Query} which
 * @param {(trends: Trend[]) => Child} draw
 */
function trendPanel(page, title, which, draw) {
  const about = { title, route: "keyword-trends", query: () => ({ ...page.pick("field"), ...which }) };
  return panel(page, about, (/** @type {List<Trend>} */ { results }) => {
    const dated = results.filter(({ median }) => median !== null);
    return dated.length > 0 ? draw(dated) : noKeywords(page, NONE);
  });
}

/** @param {Trend[]} trends */
function quartiles(trends) {
  const rows = trends.toSorted((a, b) => Number(a.median) - Number(b.median) || a.first_quartile - b.first_quartile);
  const axes = { x: spanning(rows.flatMap((row) => [row.first_quartile, row.third_quartile])), y: rowsFor(rows) };
  const most = Math.max(...rows.map(({ articles }) => articles));
  const marks = rows.map((row, y) => [
    segment(
      axes,
      [
        [row.first_quartile, y],
        [row.third_quartile, y],
      ],
      "faint",
      4,
    ),
    dots(axes, [[Number(row.median), y]], "", 3 + 7 * Math.sqrt(row.articles / most)),
  ]);
  /** @param {Trend} row */
  const half = (row) => timespan(row.first_quartile, row.third_quartile);
  const stops = rows.map((row, y) => ({
    x: Number(row.median),
    y,
    text: `${row.keyword}: ${counted(row.articles, "article")}, median ${row.median}, middle half ${half(row)}`,
  }));
  return [
    caption(
      `The ${counted(rows.length, "most used keyword")}, the newest on top. A line spans the middle half of a keyword's articles.`,
    ),
    h("div", { class: "rows" }, plot(axes, { title: "Median year, sized by articles, and quartiles", marks, stops })),
    foldedTable("The numbers as a table", rows.toReversed(), [
      { label: "Keyword", class: "name", cell: link },
      { label: "Articles", class: "number", cell: (row) => number(row.articles) },
      { label: "Median year", class: "number", cell: (row) => String(row.median) },
      { label: "Middle half", class: "number", cell: half },
    ]),
  ];
}

/** @param {Trend[]} trends */
function bursts(trends) {
  const all = trends.flatMap((trend) => trend.bursts.map((burst) => ({ ...trend, ...burst })));
  if (all.length === 0) return empty("No keyword has a burst: years in which its share of articles doubles.");
  all.sort((a, b) => b.strength - a.strength);
  const rows = all.slice(0, MOST_ROWS).sort((a, b) => a.from_year - b.from_year || a.to_year - b.to_year);
  const axes = { x: spanning(yearsOf(rows)), y: rowsFor(rows) };
  const marks = rows.map((row, y) => {
    const used = row.years.filter(({ articles }) => articles > 0).map(({ year }) => year);
    return [
      segment(
        axes,
        [
          [Math.min(...used) - 0.5, y],
          [Math.max(...used) + 0.5, y],
        ],
        "faint",
        4,
      ),
      segment(
        axes,
        [
          [row.from_year - 0.5, y],
          [row.to_year + 0.5, y],
        ],
        "series-3",
        9,
      ),
    ];
  });
  const stops = rows.map((row, y) => ({
    x: row.from_year,
    y,
    text: `${row.keyword}: ${timespan(row.from_year, row.to_year)}, strength ${number(row.strength, 1)}`,
  }));
  const key = legend([
    { kind: "series-3", label: "Burst" },
    { kind: "faint", label: "From first to last use" },
  ]);
  return [
    caption(
      "Years in which a keyword had about twice its usual share of articles, or more. ",
      rows.length === MOST_ROWS && `The ${MOST_ROWS} strongest are drawn.`,
    ),
    h("div", { class: "rows" }, plot(axes, { title: "Kleinberg's bursts, the latest on top", marks, stops, key })),
    foldedTable("The numbers as a table", all.slice(0, MOST_ROWS), [
      { label: "Keyword", class: "name", cell: link },
      { label: "Years", class: "number", cell: (row) => timespan(row.from_year, row.to_year) },
      { label: "Strength", class: "number", cell: (row) => number(row.strength, 2) },
    ]),
  ];
}

/** @param {Page} page */
function yearsPanel(page) {
  const query = () => ({ ...page.pick("field"), top: MOST_LINES });
  const about = { title: "The most used keywords by year", route: "keyword-years", query };
  return panel(page, about, async (/** @type {List<KeywordYear>} */ list, address, signal) => {
    if (list.meta.count === 0) return noKeywords(page, NONE);
    const rows = await rowsOf(list, address, signal);
    const lines = [...new Set(rows.map(({ id }) => id))].map((id) => rows.filter((row) => row.id === id));
    const axes = { x: yearly(lines[0]), y: linear(rows.map(({ articles }) => articles)) };
    const marks = lines.map((one, at) =>
      line(
        axes,
        one.map((row) => [row.year, row.articles]),
        series(at),
      ),
    );
    const stops = lines[0].map(({ year }, at) => ({
      x: year,
      text: `${year}: ${lines.map((one, n) => `${letter(n)} ${number(one[at].articles)}`).join(" · ")}`,
    }));
    const key = legend(
      lines.map(([first], at) => ({ kind: `stroke ${series(at)}`, label: [`${letter(at)} `, link(first)] })),
    );
    /** @type {Column<number>[]} */
    const columns = lines.map((one) => ({
      label: one[0].keyword,
      class: "number",
      cell: (at) => number(one[at].articles),
    }));
    return [
      h(
        "div",
        { class: "comparison" },
        plot(axes, { title: "Articles per year", marks: marks.toReversed(), stops, key }),
      ),
      foldedTable(
        "The numbers as a table",
        [...stops.keys()],
        [{ label: "Year", cell: (at) => String(stops[at].x) }, ...columns],
      ),
    ];
  });
}

/** @param {Page} page */
export function trendsSection(page) {
  return [
    controls(choice(page, "field", "Taken from", { keywords: "Authors' keywords", index_terms: "Index terms" })),
    h(
      "div",
      { class: "halves" },
      trendPanel(page, "When keywords were used", { limit: MOST_ROWS }, quartiles),
      trendPanel(page, "Bursts", { sort: "burst", limit: MOST_ROWS }, bursts),
    ),
    yearsPanel(page),
  ];
}
