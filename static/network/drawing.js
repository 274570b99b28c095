// Draws a network, and finds what lies under a pointer. What is lit has a canvas of its own, over the rest.

import { fill, h, svg } from "../lib/dom.js";
import { Camera } from "./camera.js";
import { placeLabels } from "./labels.js";
import { Painter, curve } from "./paint.js";

/** @import { Point } from "./camera.js" */
/** @import { Box, Label } from "./labels.js" */
/** @import { Dot, Link, Model } from "./model.js" */

/** In pixels. */
const REACH = { pointer: 4, finger: 12 };
/** A picture of more nodes and lines slides as a whole while it moves, and is painted once it rests. */
const MOST_PAINTED_IN_MOTION = 1000;
/** In milliseconds. */
const REST = 140;
/** A curve is taken for this many straight pieces. */
const PIECES = 8;

export class Drawing extends HTMLElement {
  /** Corners that labels keep out of. @type {() => Box[]} */
  reserved = () => [];
  /** @type {Set<Dot | Link>} */
  lit = new Set();
  /** @type {Dot | Link | undefined} */
  #outlined;
  #canvas = h("canvas", { class: "whole" });
  #litCanvas = h("canvas");
  #labelLayer = svg("svg", { class: "labels" });
  #layers = h("div", {}, this.#canvas, this.#litCanvas, this.#labelLayer);
  /** @type {Label[]} */
  #labels = [];
  /** The view that the whole was painted for. @type {Point & {scale: number, width: number, height: number} | null} */
  #painted = null;
  #frame = 0;
  #sliding = 0;

  /** @param {Model} model */
  constructor(model) {
    super();
    this.model = model;
    this.camera = new Camera(model.dots, () => this.#move());
    this.ariaHidden = "true";
    this.append(this.#layers);
  }

  /** Dims everything else. The first are labelled first. @param {(Dot | Link)[]} items */
  light(items) {
    this.lit = new Set(items);
    this.#redraw();
  }

  /** @param {Dot | Link | undefined} item */
  outline(item) {
    this.#outlined = item;
    this.#redraw();
  }

  /** For when colours have changed. */
  repaint() {
    clearTimeout(this.#sliding);
    this.#sliding = 0;
    this.#painted = null;
    this.#redraw();
  }

  /**
   * Lines are too thin to hit, so the nearest thing within reach is taken, from the top down: a label, a node, a link.
   * A finger has no hover to show what it would take, so for it all that is lit comes before what is dimmed.
   * @param {Point} point
   * @returns {Dot | Link | undefined}
   */
  find(point, byTouch = false) {
    const { camera, model } = this;
    const { x, y } = point;
    const { nodeScale } = camera;
    /** @param {Dot} dot */
    const toDot = (dot) => distance(point, camera.project(dot)) - dot.radius * nodeScale;
    const reach = byTouch ? REACH.finger : REACH.pointer;
    /** @param {Link} link */
    const toLink = (link) => distanceToCurve(point, curve(link, camera, Boolean(model.isMap)), reach);
    const lit = this.#litParts();
    const labels = this.#sliding ? [] : this.#labels;
    return (
      labels.find((box) => x > box.left && x < box.right && y > box.top && y < box.bottom)?.dot ??
      (byTouch ? (nearest(lit.dots, toDot, reach) ?? nearest(lit.links, toLink, reach)) : undefined) ??
      nearest(model.dots, toDot, reach) ??
      nearest(lit.links, toLink, reach) ??
      nearest(model.lines, toLink, reach)
    );
  }

  #litParts() {
    const items = [...this.lit];
    return { dots: items.filter((item) => "radius" in item), links: items.filter((item) => "ends" in item) };
  }

  #move() {
    const { camera, model } = this;
    const before = this.#painted;
    const isLight = model.dots.length + model.lines.length <= MOST_PAINTED_IN_MOTION;
    if (isLight || before?.width !== camera.width || before.height !== camera.height) return this.repaint();
    const [{ x, y }, grown] = [camera.project({ x: 0, y: 0 }), camera.scale / before.scale];
    this.#layers.style.transform = `translate(${x - grown * before.x}px, ${y - grown * before.y}px) scale(${grown})`;
    clearTimeout(this.#sliding);
    this.#sliding = setTimeout(() => this.repaint(), REST);
  }

  #redraw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#sliding || !this.camera.width || this.#draw());
  }

  #draw() {
    const { camera, model } = this;
    const { width, height, scale } = camera;
    const { color: ink, backgroundColor: paper, fontFamily: family } = getComputedStyle(this);
    /** @type {(painter: Painter, dots: Dot[]) => void} */
    function paintDots(painter, dots) {
      for (const dot of dots.toReversed()) painter.dot(dot, dot.isSubject ? ink : paper, dot.isSubject ? 2.5 : 1);
    }
    if (!this.#painted) {
      const whole = new Painter(this.#canvas, camera, model);
      for (const link of model.lines.toReversed()) whole.link(link);
      paintDots(whole, model.dots);
      this.#painted = { ...camera.project({ x: 0, y: 0 }), scale, width, height };
      this.#layers.style.transform = "";
    }

    const [lit, outlined] = [this.#litParts(), this.#outlined];
    const over = new Painter(this.#litCanvas, camera, model);
    const opacity = Math.min(Math.max(7 / Math.sqrt(lit.links.length), 0.2), 0.75);
    for (const link of lit.links) over.link(link, { opacity });
    if (outlined && "ends" in outlined) over.link(outlined, { colour: ink, opacity: 1, width: 3 });
    paintDots(over, lit.dots);
    if (outlined && "radius" in outlined) over.dot(outlined, ink, 2.5);
    this.classList.toggle("dimmed", this.lit.size > 0);

    const view = { camera, family, reserved: this.reserved(), centred: model.isMap };
    // Pointing at a label lights its node, and the label must not then move from under the pointer.
    this.#labels = lit.dots.length > 0 ? placeLabels(lit.dots, view, this.#labels) : placeLabels(model.dots, view, []);
    const texts = this.#labels.map(({ dot, text, x, y, size }) =>
      svg("text", { x, y, "font-size": size, class: dot.isSubject ? "subject" : !model.isMap && dot.type }, text),
    );
    fill(this.#labelLayer, texts);
  }
}

customElements.define("network-drawing", Drawing);

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} measure
 * @param {number} reach
 */
function nearest(items, measure, reach) {
  let found;
  for (const item of items) {
    const away = measure(item);
    if (away < reach) [found, reach] = [item, away];
  }
  return found;
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/**
 * @param {Point} point
 * @param {Point} a
 * @param {Point} b
 */
function distanceToSegment(point, a, b) {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const along = Math.min(Math.max(((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y), 0), 1);
  return distance(point, { x: a.x + along * x, y: a.y + along * y });
}

/**
 * @param {Point} point
 * @param {[Point, Point, Point]} curve
 * @param {number} reach Any distance beyond it may be given as infinite.
 */
function distanceToCurve(point, [a, via, b], reach) {
  if (distanceToSegment(point, a, b) > reach + distanceToSegment(via, a, b)) return Infinity;
  const points = Array.from({ length: PIECES + 1 }, (_, piece) => {
    const [gone, left] = [piece / PIECES, 1 - piece / PIECES];
    const along = (/** @type {"x" | "y"} */ axis) =>
      left * left * a[axis] + 2 * left * gone * via[axis] + gone * gone * b[axis];
    return { x: along("x"), y: along("y") };
  });
  return Math.min(...points.slice(1).map((end, at) => distanceToSegment(point, points[at], end)));
}
