// A mean of impact, drawn as a dot on its interval, beside a line at the average.

import { h } from "../lib/dom.js";
import { INDICATORS, intervalOf, written } from "../lib/impact.js";

/** @import { Figure, Impact, Indicator } from "../lib/types.js" */

/**
 * The value at the right edge, with which these all fit, and the average is no further than the middle.
 * @param {Impact[]} impacts
 * @param {Indicator} key
 */
export function scaleFor(impacts, key) {
  const highs = impacts.map((impact) => intervalOf(impact, key)?.[1] ?? impact[key] ?? 0);
  return Math.max(...highs, 2 * (INDICATORS[key].average ?? 0));
}

/**
 * @param {Impact} impact With a value of the figure.
 * @param {Indicator} key
 * @param {number} scale
 */
export function intervalBar(impact, key, scale) {
  const [{ average = 0 }, ends] = [INDICATORS[key], intervalOf(impact, key)];
  /** @type {(kind: string, from: number, to?: number) => HTMLElement} */
  function mark(kind, from, to = from) {
    const element = h("span", { class: kind });
    element.style.left = `${100 * Math.min(from / scale, 1)}%`;
    // A later page may have a wider interval than the first.
    element.style.right = `${100 * Math.max(1 - to / scale, 0)}%`;
    return element;
  }
  const differs = ends && (ends[0] > average || ends[1] < average);
  return h(
    "span",
    { class: differs ? "interval differs" : "interval", "aria-hidden": "true" },
    mark("average", average),
    ends && mark("ends", ...ends),
    mark("point", Number(impact[key])),
  );
}

/**
 * @param {Impact} impact
 * @param {Figure & {key: Indicator}} figure
 */
export function intervalText(impact, figure) {
  return intervalOf(impact, figure.key)
    ?.map((end) => written(figure, end))
    .join("–");
}
