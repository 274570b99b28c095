// Each article of an author, by its year and its percentile among like articles.

import { api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, number, shortened } from "../lib/format.js";
import { likeness, requireReady } from "../lib/impact.js";
import { href } from "../lib/route.js";
import { CELLS } from "../lib/scope.js";
import { worldOf } from "../lib/world.js";
import { caption } from "../statistics/panel.js";
import { dots, legend, line, plot } from "../statistics/plot.js";
import { linear, range, yearly } from "../statistics/scales.js";
import { wideTable } from "./lists.js";
import { world } from "./notices.js";
import { asPictures } from "./picture.js";
import { region } from "./region.js";
import { AS_TABLE, source } from "./source.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Article, List } from "../lib/types.js" */
/** @import { Point } from "../statistics/plot.js" */

const TITLE = "Percentile of each article";
const MOST_DRAWN = 500;
const LONGEST_TITLE = 70;
/** The part of a year's band that its articles are spread over. */
const SPREAD = 0.7;
const THIN = "in a group too small to rely on";

/** @type {import("./lists.js").Column<Article>[]} */
const COLUMNS = [
  { label: "Year", class: "year", cell: ({ year }) => String(year) },
  {
    label: "Article",
    cell: ({ id, title, impact }) => [
      h("a", { href: href("articles", id) }, title || id),
      impact.thin && [" ", h("small", {}, THIN)],
    ],
  },
  { label: "Citations", class: "number", cell: ({ citations }) => number(citations) },
  { label: "Percentile", class: "number", cell: ({ impact }) => number(impact.percentile, 1) },
];

/**
 * @param {Page} page
 * @param {AbortSignal} lifetime
 */
export function percentiles(page, lifetime) {
  // The newest, since the most cited would flatter.
  const query = () => ({ author: page.id, ...page.scope, ...page.pick(...CELLS), sort: "year" });
  /** @type {(address: string, signal: AbortSignal) => Promise<import("../lib/dom.js").Child>} */
  async function load(address, signal) {
    /** @type {List<Article>} */
    const { results, meta } = await get(address, signal);
    requireReady(results.map(({ impact }) => impact));
    const scored = results.filter(({ impact }) => !impact.reason);
    // Within a year, an order by citations would look like a trend.
    scored.sort((a, b) => Number(a.year) - Number(b.year) || a.id.localeCompare(b.id));
    const isCut = meta.count > results.length;
    const cut = `Only the ${number(results.length)} newest of ${counted(meta.count, "article")} are looked at here`;
    if (scored.length === 0) return isCut && caption(cut, ", and none of them has a percentile.");
    const isOfWorld = scored[0].impact.baseline === "world";
    const peers = isOfWorld ? `articles in the ${worldOf(await world)}` : "this collection's articles";
    return [
      isCut && caption(cut, ". The CSV has them all."),
      chart(scored, peers, isCut ? ` (of the ${number(results.length)} newest)` : ""),
      h("details", {}, h("summary", {}, "The percentiles as a table"), wideTable(TITLE, scored, COLUMNS)),
      source(address, [...AS_TABLE, ...asPictures(page, TITLE)]),
    ];
  }
  const address = () => api(["articles"], { ...query(), limit: MOST_DRAWN });
  return h("div", { class: "percentiles" }, region(page, address, load, lifetime));
}

/**
 * @param {Article[]} articles Scored, earliest first, and at least one.
 * @param {string} peers
 * @param {string} among
 */
function chart(articles, peers, among) {
  const years = articles.map(({ year }) => Number(year));
  const [first, last] = [years[0], years[years.length - 1]];
  const axes = { x: yearly(range(first, last).map((year) => ({ year }))), y: linear([100]) };
  /** @type {Point[]} */
  const points = years.map((year, at) => {
    const [start, end] = [years.indexOf(year), years.lastIndexOf(year) + 1];
    return [year + SPREAD * ((at - start + 0.5) / (end - start) - 0.5), Number(articles[at].impact.percentile)];
  });
  const [sound, thin] = [false, true].map((kind) => points.filter((_, at) => articles[at].impact.thin === kind));
  /** @type {Point[]} */
  const middle = [first - 0.5, last + 0.5].map((year) => [year, 50]);
  const stops = articles.map(({ id, title, year, citations, impact }, at) => ({
    x: points[at][0],
    text:
      `${year}: percentile ${number(impact.percentile, 1)}${impact.thin ? `, ${THIN}` : ""}, ` +
      `${counted(citations, "citation")}: ${shortened(title || id, LONGEST_TITLE)}`,
  }));
  const key = legend([
    ...(sound.length > 0 ? [{ kind: "series-0", label: counted(sound.length, "article") }] : []),
    ...(thin.length > 0 ? [{ kind: "series-1", label: `${counted(thin.length, "article")} ${THIN}` }] : []),
    { kind: "stroke theory", label: "The middle of each group" },
  ]);
  const marks = [line(axes, middle, "theory"), dots(axes, sound, "series-0"), dots(axes, thin, "series-1")];
  const title = `Percentile among ${peers} of the same ${likeness(articles[0].impact)}${among}`;
  return plot(axes, { title, marks, stops, key });
}
