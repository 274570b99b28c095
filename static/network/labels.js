// Places as many labels as fit. None covers another. Beside their nodes, only the most important may cover a node.

import { shortened } from "../lib/format.js";

/** @import { Camera } from "./camera.js" */
/** @import { Dot } from "./model.js" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** Its text starts at `x`, on the baseline `y`. @typedef {Box & {dot: Dot, text: string, side: number, x: number, y: number, size: number}} Label */

const FONT_SIZE = 12;
const PADDING = 4;
const MOST_TRIED = { beside: 300, centred: 1500 };
/** One label in this many square pixels may cover nodes. */
const AREA_PER_COVERING_LABEL = 30_000;
/** Beyond one label in this many square pixels, a map is all text. */
const AREA_PER_CENTRED_LABEL = 4500;
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
/** The widths of texts, in font sizes. @type {Map<string, number>} */
const measured = new Map();

/**
 * @param {string} text
 * @param {string} font Its size is 100 pixels.
 */
function measure(text, font) {
  const known = measured.get(font + text);
  if (known !== undefined) return known;
  ruler.font = font;
  const width = ruler.measureText(text).width / 100;
  measured.set(font + text, width);
  return width;
}

/**
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/**
 * @param {Dot[]} dots The first choose first.
 * @param {{camera: Camera, family: string, reserved: Box[], centred?: boolean}} view
 * @param {Label[]} kept These stay on their side of the node, if they can.
 * @returns {Label[]}
 */
export function placeLabels(dots, { camera, family, reserved, centred }, kept) {
  const { width, height, nodeScale } = camera;
  const isNarrow = width < 500;
  const seen = dots
    .map((dot) => ({ dot, at: camera.project(dot), radius: dot.radius * nodeScale }))
    .filter(({ at: { x, y } }) => x > 0 && y > 0 && x < width && y < height);
  const shapes = centred
    ? []
    : seen.map(({ at: { x, y }, radius: r }) => ({ left: x - r, top: y - r, right: x + r, bottom: y + r }));
  const mayCover = Math.max(8, (width * height) / AREA_PER_COVERING_LABEL);
  /** @type {Label[]} */
  const labels = [];
  for (const [place, { dot, at, radius }] of seen.slice(0, MOST_TRIED[centred ? "centred" : "beside"]).entries()) {
    if (centred && labels.length > (width * height) / AREA_PER_CENTRED_LABEL) break;
    const name = dot.caption ?? dot.label;
    const text = shortened(dot.retracted ? `Retracted: ${name}` : name, isNarrow ? 22 : 32);
    // On a phone, sizes differ less.
    const size = dot.fontSize && isNarrow ? 6 + dot.fontSize * 0.42 : (dot.fontSize ?? FONT_SIZE);
    const length = size * measure(text, `${dot.isSubject ? "bold " : ""}100px ${family}`) + 2 * PADDING;
    const [{ x, y }, tall, gap] = [at, (4 * size) / 3, radius + 1];
    // A centred label may move up or down within a large node, and inwards at the edge of the view.
    const shifts = radius > tall / 2 ? [0, -0.8 * radius, 0.8 * radius] : [0];
    const corners = centred
      ? shifts.map((shift) => [Math.min(Math.max(x - length / 2, 1), width - length - 1), y + shift - tall / 2])
      : [
          [x + gap, y - tall / 2],
          [x - gap - length, y - tall / 2],
          [x - length / 2, y + gap],
          [x - length / 2, y - gap - tall],
        ];
    const free = corners
      .map(([left, top], side) => ({ left, top, right: left + length, bottom: top + tall, side }))
      .filter((box) => box.left > 0 && box.top > 0 && box.right < width && box.bottom < height)
      .filter((box) => !labels.some((label) => overlap(label, box)) && !reserved.some((other) => overlap(other, box)))
      .map((box) => ({ box, covered: shapes.filter((shape) => overlap(shape, box)).length }))
      .sort((a, b) => a.covered - b.covered);
    const former = free.length > 1 ? kept.find((label) => label.dot === dot)?.side : undefined;
    const best = free.find(({ box }) => box.side === former) ?? free[0];
    if (!best || (best.covered > 0 && place >= mayCover)) continue;
    labels.push({ ...best.box, dot, text, size, x: best.box.left + PADDING, y: best.box.bottom - size / 3 });
  }
  return labels;
}
