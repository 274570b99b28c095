// The years of an author or another unit, as two bar charts on one axis, each with its best year marked.

import { h } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";

/** @import { BestYear, Row, Year } from "../lib/types.js" */

/** More come from a mistyped year, and are then not drawn. */
const MOST_IDLE_YEARS = 100;
const MOST_TICKS = 7;

/**
 * @param {Year[]} years Earliest first, and at least one.
 * @param {Row} subject
 * @param {boolean} hasCitations
 */
export function yearChart(years, subject, hasCitations) {
  const [first, last] = [years[0].year, years[years.length - 1].year];
  const gapless = last - first - years.length < MOST_IDLE_YEARS;
  const axis = gapless
    ? Array.from({ length: last - first + 1 }, (_, at) => first + at)
    : years.map(({ year }) => year);
  const slots = axis.map((year) => years.find((one) => one.year === year));
  const step = [1, 2, 5, 10, 20, 50].find((step) => axis.length / step <= MOST_TICKS) ?? 100;
  const ticks = axis.map((year, at) =>
    h("span", {}, (gapless ? year : at) % step === 0 && h("span", {}, String(year))),
  );
  const chart = h(
    "div",
    { class: "chart" },
    bars(slots, "publications", "Articles", subject.most_productive_year),
    hasCitations &&
      bars(slots, "avg_citations", "Citations per article, by year of publication", subject.most_influential_year),
    h("div", { class: "axis", "aria-hidden": "true" }, ticks),
  );
  chart.style.setProperty("--years", String(axis.length));
  return chart;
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
