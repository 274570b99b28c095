// An author's years as two bar charts on one axis, each with its best year marked.

import { h } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";

/** @import { Author, BestYear, Year } from "../lib/types.js" */

/** A longer span comes from a mistyped year, so its idle years are not drawn. */
const LONGEST_CAREER = 100;
const MOST_TICKS = 7;

/**
 * @param {Year[]} years Earliest first, and at least one.
 * @param {Author} author
 * @param {boolean} hasCitations
 */
export function yearChart(years, author, hasCitations) {
  const [first, last] = [years[0].year, years[years.length - 1].year];
  const gapless = last - first < LONGEST_CAREER;
  const axis = gapless
    ? Array.from({ length: last - first + 1 }, (_, at) => first + at)
    : years.map(({ year }) => year);
  const slots = axis.map((year) => years.find((one) => one.year === year));
  const step = gapless ? ([1, 2, 5, 10].find((step) => axis.length / step <= MOST_TICKS) ?? 20) : 1;
  const ticks = axis.map((year) => h("span", {}, year % step === 0 && h("span", {}, String(year))));
  return h(
    "div",
    { class: "chart" },
    bars(slots, "publications", "Articles", author.most_productive_year),
    hasCitations &&
      bars(slots, "avg_citations", "Citations per article, by year of publication", author.most_influential_year),
    h("div", { class: "axis", "aria-hidden": "true" }, ticks),
  );
}

/**
 * @param {(Year | undefined)[]} slots
 * @param {"publications" | "avg_citations"} key
 * @param {string} title
 * @param {BestYear | null} best
 */
function bars(slots, key, title, best) {
  const highest = Math.max(...slots.map((slot) => slot?.[key] ?? 0)) || 1;
  const columns = slots.map((slot) => {
    if (!slot) return h("span");
    const mark = slot.year === best?.year ? "best" : best?.tied_with.includes(slot.year) && "tied";
    const told = `${slot.year}: ${counted(slot.publications, "article")}, ${number(slot.avg_citations, 1)} citations each`;
    const bar = h("span", { class: mark }, h("b", {}, number(slot[key], key === "publications" ? 0 : 1)));
    bar.style.height = `${(100 * slot[key]) / highest}%`;
    return h("span", { role: "img", title: told }, bar);
  });
  return h("figure", { class: key }, h("figcaption", {}, title), h("div", { class: "bars" }, columns));
}
