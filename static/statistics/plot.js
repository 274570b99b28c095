// A chart with two axes. All of it is placed in percent, so it fits any width and its text keeps its size.

import { fill, h, set, svg } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Scale } from "./scales.js" */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {{x: Scale, y: Scale}} Axes */
/** A place along the chart that can be read out, or with `y` a row of it. @typedef {{x: number, y?: number, text: string}} Stop */

/** As many as the style sheet has. */
const [COLOURS, PATTERNS] = [6, 5];

/** @param {number} fraction */
const percent = (fraction) => `${100 * fraction}%`;

/**
 * @param {Axes} axes
 * @param {Point[]} points One for each year.
 */
export function bars({ x, y }, points) {
  const width = Math.min(0.8 / points.length, 0.12);
  return points.map(([across, up]) =>
    svg("rect", {
      class: "mark",
      x: percent(x.at(across) - width / 2),
      y: percent(1 - y.at(up)),
      width: percent(width),
      height: percent(y.at(up) - y.at(0)),
    }),
  );
}

/**
 * @param {Axes} axes
 * @param {Point[]} points
 * @param {string} [kind]
 * @param {number} [radius]
 */
export function dots({ x, y }, points, kind = "", radius = 3) {
  return points.map(([across, up]) =>
    svg("circle", { class: `mark ${kind}`, cx: percent(x.at(across)), cy: percent(1 - y.at(up)), r: radius }),
  );
}

/**
 * @param {Axes} axes
 * @param {[Point, Point]} ends
 * @param {string} kind
 * @param {number} width In pixels.
 */
export function segment({ x, y }, ends, kind, width) {
  const [[x1, y1], [x2, y2]] = ends.map(([across, up]) => [percent(x.at(across)), percent(1 - y.at(up))]);
  return svg("line", { class: `segment ${kind}`, x1, y1, x2, y2, "stroke-width": width });
}

/**
 * @param {Axes} axes
 * @param {Point} point
 * @param {string} text
 * @param {{kind: string, dx: number, dy?: number}} how How far from the point it is, in pixels.
 */
export function annotation({ x, y }, [across, up], text, { kind, dx, dy = 4 }) {
  return svg("text", { class: kind, x: percent(x.at(across)), y: percent(1 - y.at(up)), dx, dy }, text);
}

/**
 * Whatever runs outside the axes is cut off.
 * @param {Axes} axes
 * @param {Point[]} points
 * @param {string} [kind]
 */
export function line(axes, points, kind = "") {
  if (points.length === 1) return dots(axes, points, kind);
  const path = points.map(([across, up]) => `${100 * axes.x.at(across)},${100 * (1 - axes.y.at(up))}`).join(" ");
  const stretched = { class: "stretched", viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  return svg("svg", stretched, svg("polyline", { class: kind, points: path }));
}

/**
 * A line that is level across each year's band.
 * @param {Axes} axes
 * @param {Point[]} points One for each year.
 */
export function steps(axes, points) {
  /** @type {(point: Point) => Point[]} */
  const tread = ([year, up]) => [-0.5, 0.5].map((edge) => [year + edge, up]);
  return line(axes, points.flatMap(tread), "steps");
}

/**
 * A stretch of the horizontal axis, behind the marks.
 * @param {number} from Like `to`, between 0 and 1.
 * @param {number} to
 * @param {string} kind
 */
export function band(from, to, kind) {
  return svg("rect", { class: `band ${kind}`, x: percent(from), width: percent(to - from), height: "100%" });
}

/** Names a line where its title would not fit. @param {number} index */
export function letter(index) {
  return `(${String.fromCharCode(97 + index)})`;
}

/** A line's colour and pattern. No two of the first thirty have both alike. @param {number} index */
export function series(index) {
  return `series-${index % COLOURS} pattern-${index % PATTERNS}`;
}

/**
 * A line's letter, on one of its points.
 * @param {Axes} axes
 * @param {Point} point
 * @param {number} index
 */
export function badge({ x, y }, [across, up], index) {
  const [cx, cy] = [percent(x.at(across)), percent(1 - y.at(up))];
  const text = svg("text", { x: cx, y: cy, dy: 4 }, letter(index).slice(1, -1));
  return svg("g", { class: `badge ${series(index)}` }, svg("circle", { cx, cy, r: 9 }), text);
}

/** @param {string} kind */
function swatch(kind) {
  if (!kind.startsWith("stroke")) return h("span", { class: `swatch ${kind}` });
  return svg("svg", { class: kind, "aria-hidden": "true" }, svg("line", { x2: "100%", y1: 4, y2: 4 }));
}

/** @param {{kind: string, label: Child}[]} entries */
export function legend(entries) {
  const items = entries.map(({ kind, label }) => h("li", {}, swatch(kind), h("span", {}, label)));
  return h("ul", { class: "key" }, items);
}

/** @param {Axes} axes */
function rules({ x, y }) {
  return [
    y.ticks.map((tick) => {
      const level = percent(1 - y.at(tick));
      return [
        svg("line", { class: "rule", x2: "100%", y1: level, y2: level }),
        svg("text", { class: "up", x: -8, y: level, dy: 4 }, y.label(tick)),
      ];
    }),
    x.ticks.map((tick) => svg("text", { x: percent(x.at(tick)), y: "100%", dy: 18 }, x.label(tick))),
  ];
}

/**
 * To a keyboard or a screen reader it is a slider, whose values are the stops.
 * @param {Axes} axes
 * @param {{title: string, across?: string, marks: Child, stops: Stop[], start?: number, key?: Child}} content
 *   `stops` run from left to right or upwards, and there is at least one. `start` is the index of the one read first.
 */
export function plot(axes, { title, across, marks, stops, start = stops.length - 1, key }) {
  const cursor = svg("line", { class: "cursor" });
  const drawing = svg("svg", { "aria-hidden": "true" }, rules(axes), marks, cursor);
  const readout = h("p", { class: "reading", "aria-hidden": "true" });
  const range = { "aria-valuemin": 1, "aria-valuemax": stops.length };
  const slider = { role: "slider", tabindex: 0, "aria-label": title, ...range };
  const frame = h("div", { class: "frame", ...slider, onkeydown, onpointermove: point, onpointerdown: point }, drawing);
  let current = start;
  if (stops[0].y !== undefined) frame.style.setProperty("--rows", String(stops.length));

  /** @param {number} index */
  function read(index) {
    current = Math.min(Math.max(index, 0), stops.length - 1);
    const { x, y, text } = stops[current];
    const place = percent(y === undefined ? axes.x.at(x) : 1 - axes.y.at(y));
    set(cursor, y === undefined ? { x1: place, x2: place, y2: "100%" } : { y1: place, y2: place, x2: "100%" });
    set(frame, { "aria-valuenow": current + 1, "aria-valuetext": text });
    fill(readout, text);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const moves = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -Infinity, End: Infinity };
    const step = new Map(Object.entries(moves)).get(event.key);
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    read(current + step);
  }

  /** @param {PointerEvent} event */
  function point({ clientX, clientY }) {
    // The frame's own box, since the drawing's grows with its labels in some browsers.
    const { left, bottom, width, height } = frame.getBoundingClientRect();
    const distances = stops.map(({ x, y }) =>
      Math.abs(y === undefined ? axes.x.at(x) - (clientX - left) / width : axes.y.at(y) - (bottom - clientY) / height),
    );
    read(distances.indexOf(Math.min(...distances)));
  }

  read(start);
  return h(
    "figure",
    { class: "plot" },
    h("figcaption", {}, title),
    frame,
    across && h("p", { class: "across" }, across),
    readout,
    key,
  );
}
