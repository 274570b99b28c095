// An author's h-index over the years, from citation links.

import { WHOLE_PAGE, api, get, rowsOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { caption, strong } from "../statistics/panel.js";
import { plot, steps } from "../statistics/plot.js";
import { linear, yearly } from "../statistics/scales.js";
import { choice, controls } from "./controls.js";
import { table } from "./lists.js";
import { collection } from "./notices.js";
import { asPictures } from "./picture.js";
import { empty, region, section } from "./region.js";
import { AS_TABLE, source } from "./source.js";

/** @import { Page } from "../lib/route.js" */
/** @import { HIndexHistory, HIndexYear } from "../lib/types.js" */

const TITLE = "h-index over the years";
const SELF_CITATIONS = {
  all: "Count all",
  exclude_own: "Leave out the author's own",
  exclude_any: "Leave out theirs and co-authors'",
};
const NO_LINKS =
  "The history needs citation links, which say who cited an article and when. None leads to an article of this " +
  "collection. Load OpenCitations' CSV, pairs of DOIs, or an export with references.";

/** @type {import("./lists.js").Column<HIndexYear>[]} */
const COLUMNS = [
  { label: "Year", cell: ({ year }) => String(year) },
  { label: "h-index", class: "number", cell: ({ h_index }) => number(h_index) },
  { label: "Links so far", class: "number", cell: ({ citations }) => number(citations) },
];

/** @param {Page} page */
export function hIndexHistory(page) {
  const query = () => ({ ...page.scope, ...page.pick("self_citations"), limit: WHOLE_PAGE });
  const fields = controls(choice(page, "self_citations", "Self-citations", SELF_CITATIONS));
  const content = region(
    page,
    () => api(["authors", page.id, "h-index-history"], query()),
    async (address, signal) => {
      fields.hidden = (await collection)?.citation_links === 0;
      if (fields.hidden) return empty(NO_LINKS);
      /** @type {HIndexHistory} */
      const list = await get(address, signal);
      if (list.meta.dated_links === 0) return empty(whyNone(list, page));
      return [
        basis(list),
        chart(await rowsOf(list, address, signal)),
        h("details", {}, h("summary", {}, "The numbers as a table"), table({ list, address, signal }, COLUMNS)),
        source(address, [...AS_TABLE, ...asPictures(page, pictureTitle(page))]),
      ];
    },
  );
  return section(TITLE, h("div", { class: "history" }, fields, content));
}

/** @param {Page} page */
function pictureTitle(page) {
  const whose = { exclude_own: "their own", exclude_any: "their own and co-authors'" }[page.get("self_citations")];
  return whose ? `${TITLE}, without ${whose} citations` : TITLE;
}

/** @param {number} links */
function undated(links) {
  return `${counted(links, "link comes from a work", "links come from works")} of no known year`;
}

/**
 * @param {HIndexHistory} history
 * @param {Page} page
 */
function whyNone({ meta }, page) {
  if (meta.undated_links > 0) return `No link to these articles has a date: ${undated(meta.undated_links)}.`;
  const excluding = page.get("self_citations").startsWith("exclude");
  return `No stored link leads to these articles${excluding ? " once self-citations are left out" : ""}.`;
}

/** @param {HIndexHistory} history */
function basis({ meta }) {
  return caption(
    "Counts only ",
    strong(counted(meta.dated_links, "stored, dated link")),
    " to the author's articles in scope, each in the year of the citing work.",
    meta.undated_links > 0 && ` Besides those, ${undated(meta.undated_links)}.`,
    " The h-index above may differ, since it takes a source's count where there is one.",
  );
}

/** @param {HIndexYear[]} years */
function chart(years) {
  const axes = { x: yearly(years), y: linear(years.map(({ h_index }) => h_index)) };
  const marks = steps(
    axes,
    years.map(({ year, h_index }) => [year, h_index]),
  );
  const stops = years.map(({ year, h_index, citations }) => ({
    x: year,
    text: `${year}: h-index ${number(h_index)}, from ${counted(citations, "link")} so far`,
  }));
  return plot(axes, { title: "h-index at the end of each year", marks, stops });
}
