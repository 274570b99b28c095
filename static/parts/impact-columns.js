// Impact in a table of authors or other units: its columns, the marks on weak rows, and the key to both.

import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { ENOUGH_ARTICLES, INDICATORS, hasFewScored, hasManyThin, shortReason, written } from "../lib/impact.js";
import { caption } from "../statistics/panel.js";
import { baseline, inSmallGroups, unmatched } from "./impact.js";
import { intervalBar, intervalText, scaleFor } from "./intervals.js";
import { note } from "./region.js";

/** @import { Figure, Impact, Indicator, Row } from "../lib/types.js" */

/**
 * @param {Figure & {key: Indicator}} figure A mean.
 * @param {Row[]} rows
 * @returns {import("./columns.js").Column}
 */
export function intervalColumn(figure, rows) {
  const { key, label, meaning } = figure;
  const scale = scaleFor(
    rows.map(({ impact }) => impact),
    key,
  );
  /** @param {Row} row */
  function cell({ impact }) {
    if (impact.reason) return h("small", {}, shortReason(impact));
    const ends = INDICATORS[key].interval && h("small", {}, intervalText(impact, figure) ?? "no interval");
    const numbers = h("span", {}, written(figure, impact[key]), " ", ends);
    return h("span", { class: "estimate" }, intervalBar(impact, key, scale), numbers);
  }
  return { label, hint: meaning, class: "number chosen", cell };
}

/** @param {Row} row */
export function weaknesses({ impact }) {
  const lacking = impact.without_world_cell ?? 0;
  return [
    hasFewScored(impact) && [" ", h("small", { class: "flag few" }, `only ${number(impact.scored)} scored`)],
    hasManyThin(impact) && [" ", h("small", { class: "flag thin" }, "small groups")],
    lacking > 0 && [" ", h("small", { class: "flag unmatched" }, `${number(lacking)} unmatched`)],
  ];
}

/**
 * The style sheet shows a note only while some row has its mark.
 * @param {Impact} impact Of any row.
 * @param {(Figure & {key: Indicator})[]} shown
 */
export function impactKey(impact, shown) {
  const averages = shown.flatMap((figure) => {
    const { average } = INDICATORS[figure.key];
    return average ? [written(figure, average)] : [];
  });
  const few = `With fewer than ${ENOUGH_ARTICLES} scored articles, a figure is largely luck, and its interval too narrow.`;
  return [
    caption(
      baseline(impact),
      averages.length > 0 && ` The upright line is the average: ${averages.join(" or ")}.`,
      shown.some(({ key }) => INDICATORS[key].interval) &&
        " The bar is the 95% interval, in grey if it includes the average. Where bars overlap, the order may be chance.",
    ),
    h("div", { class: "if-few" }, note(few)),
    h(
      "div",
      { class: "if-thin" },
      note("“Small groups”: a quarter or more of the articles are ", inSmallGroups(impact)),
    ),
    impact.baseline === "world" &&
      h(
        "div",
        { class: "if-unmatched" },
        note("“Unmatched”: articles with no match in the world. ", unmatched(impact)),
      ),
  ];
}
