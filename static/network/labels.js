// Places as many labels as fit. None covers another, and only the most important may cover a node.

import { shortened } from "../lib/format.js";

/** @import { Dot } from "./model.js" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {{dot: Dot, x: number, y: number, radius: number}} Spot A node, in pixels. */
/** @typedef {Box & {dot: Dot, text: string, side: number}} Label */

const HEIGHT = 16;
export const PADDING = 4;
const MOST_TRIED = 300;
/** One label in this many square pixels may cover nodes. */
const AREA_PER_COVERING_LABEL = 30_000;
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/**
 * @param {Spot[]} spots The first choose first.
 * @param {{width: number, height: number, family: string, reserved: Box[]}} view
 * @param {Label[]} kept These stay on their side of the node, if they can.
 * @returns {Label[]}
 */
export function placeLabels(spots, { width, height, family, reserved }, kept) {
  const seen = spots.filter(({ x, y }) => x > 0 && y > 0 && x < width && y < height);
  const shapes = seen.map(({ x, y, radius: r }) => ({ left: x - r, top: y - r, right: x + r, bottom: y + r }));
  const mayCover = Math.max(8, (width * height) / AREA_PER_COVERING_LABEL);
  /** @type {Label[]} */
  const labels = [];
  seen.slice(0, MOST_TRIED).forEach(({ dot, x, y, radius }, place) => {
    const text = shortened(dot.retracted ? `Retracted: ${dot.label}` : dot.label, width < 500 ? 22 : 32);
    ruler.font = `${dot.isSubject ? "bold " : ""}12px ${family}`;
    const [length, gap] = [ruler.measureText(text).width + 2 * PADDING, radius + 1];
    const corners = [
      [x + gap, y - HEIGHT / 2],
      [x - gap - length, y - HEIGHT / 2],
      [x - length / 2, y + gap],
      [x - length / 2, y - gap - HEIGHT],
    ];
    const free = corners
      .map(([left, top], side) => ({ left, top, right: left + length, bottom: top + HEIGHT, side }))
      .filter((box) => box.left > 0 && box.top > 0 && box.right < width && box.bottom < height)
      .filter((box) => !labels.some((label) => overlap(label, box)) && !reserved.some((other) => overlap(other, box)))
      .map((box) => ({ box, covered: shapes.filter((shape) => overlap(shape, box)).length }))
      .sort((a, b) => a.covered - b.covered);
    const former = kept.find((label) => label.dot === dot)?.side;
    const best = free.find(({ box }) => box.side === former) ?? free[0];
    if (best && (best.covered === 0 || place < mayCover)) labels.push({ ...best.box, dot, text });
  });
  return labels;
}
