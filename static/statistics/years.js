// Articles and citations by year of publication.

import { rowsOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, number, percentage } from "../lib/format.js";
import { hasCitations } from "../parts/notices.js";
import { empty } from "../parts/region.js";
import { caption, lacking, panel, strong } from "./panel.js";
import { bars, plot } from "./plot.js";
import { linear, yearly } from "./scales.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Citations, Production } from "./types.js" */

const UNDATED = "None of these articles has a year.";

/**
 * @template {{year: number}} Row
 * @param {Row[]} rows
 * @param {string} title
 * @param {(row: Row) => number} height
 * @param {(row: Row) => string} describe
 */
function yearBars(rows, title, height, describe) {
  const heights = rows.map(height);
  const axes = { x: yearly(rows), y: linear(heights) };
  const marks = bars(
    axes,
    rows.map((row) => [row.year, height(row)]),
  );
  const stops = rows.map((row) => ({ x: row.year, text: `${row.year}: ${describe(row)}` }));
  return plot(axes, { title, marks, stops, start: heights.indexOf(Math.max(...heights)) });
}

/** @param {Production} production */
function growth({ meta: { annual_growth_percent: rate, first_year: first, last_year: last } }) {
  if (rate === null) return "One year gives no growth rate.";
  return [
    strong(`${percentage(rate / 100)} a year`),
    ` from ${first} to ${last}. The rate compares just those two years, so an incomplete one distorts it.`,
  ];
}

/** @param {Page} page */
export function productionPanel(page) {
  const about = { title: "Annual production", route: "annual-production" };
  return panel(page, about, async (/** @type {Production} */ list, address, signal) => {
    if (list.meta.count === 0) return empty(UNDATED);
    return [
      caption(growth(list), lacking(list.meta.articles_without_year, "year")),
      yearBars(
        await rowsOf(list, address, signal),
        "Articles per year",
        (row) => row.articles,
        (row) => `${counted(row.articles, "article")}, ${number(row.cumulative_articles)} so far`,
      ),
    ];
  });
}

/** @param {Citations["results"][number]} row */
function describeCitations({ articles, avg_citations: mean, avg_citations_per_year: yearlyMean }) {
  if (mean === null) return "no articles";
  const perYear = yearlyMean === null ? "" : `, ${number(yearlyMean, 2)} a year`;
  return `${counted(articles, "article")}, ${number(mean, 1)} citations each${perYear}`;
}

/** @param {Page} page */
export function citationsPanel(page) {
  const about = { title: "Average citations", route: "average-citations", query: () => page.pick("as_of") };
  return panel(page, about, async (/** @type {Citations} */ list, address, signal) => {
    if (list.meta.count === 0) return empty(UNDATED);
    if (!(await hasCitations)) return empty("This collection has no citations.");
    const chart = yearBars(
      await rowsOf(list, address, signal),
      `Citations per article and year, as of ${list.meta.as_of}`,
      (row) => row.avg_citations_per_year ?? 0,
      describeCitations,
    );
    return [
      caption(
        "The mean citations of each year's articles, divided by the years from then to ",
        strong(String(list.meta.as_of)),
        ". These are not the citations made in that year.",
      ),
      h("div", { class: "avg_citations" }, chart),
    ];
  });
}
