// Draws a network, and finds what lies under a pointer.

import { fill, set, svg } from "../lib/dom.js";
import { Camera } from "./camera.js";
import { PADDING, placeLabels } from "./labels.js";
import { GREY, colour } from "./model.js";

/** @import { Point } from "./camera.js" */
/** @import { Box, Label } from "./labels.js" */
/** @import { Dot, Link, Model } from "./model.js" */

/** In pixels. */
const REACH = { pointer: 4, finger: 12 };

export class Drawing {
  /** Corners that labels keep out of. @type {() => Box[]} */
  reserved = () => [];
  #model;
  #world;
  #labelLayer = svg("g", { class: "labels" });
  /** @type {Map<Dot | Link, SVGElement>} */
  #shapes = new Map();
  /** @type {Set<Dot | Link>} */
  #lit = new Set();
  /** @type {Label[]} */
  #labels = [];
  #frame = 0;

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
    const opacity = Math.min(Math.max(9 / Math.sqrt(model.links.length), 0.12), 0.6);
    for (const link of model.links) this.#shapes.set(link, line(link, opacity));
    for (const dot of model.dots) this.#shapes.set(dot, shape(dot));
    this.#world = svg("g", { class: "world" }, [...this.#shapes.values()]);
    this.element = svg("svg", { "aria-hidden": "true" }, this.#world, this.#labelLayer);
    this.camera = new Camera(model.dots, () => this.#redraw());
  }

  /** Dims everything else. The first are labelled first. @param {(Dot | Link)[]} items */
  light(items) {
    for (const item of this.#lit) this.#shapes.get(item)?.classList.remove("lit");
    this.#lit = new Set(items);
    for (const item of this.#lit) this.#shapes.get(item)?.classList.add("lit");
    this.element.classList.toggle("dimmed", items.length > 0);
    this.#redraw();
  }

  /** @param {Dot | Link | undefined} item */
  outline(item) {
    this.#world.querySelector(".current")?.classList.remove("current");
    if (item) this.#shapes.get(item)?.classList.add("current");
  }

  /**
   * Lines are too thin to hit, so the nearest thing within reach is taken, from the top down: a label, a node, a link.
   * A finger has no hover to show what it would take, so for it all that is lit comes before what is dimmed.
   * @param {Point} point
   * @returns {Dot | Link | undefined}
   */
  find(point, byTouch = false) {
    const { camera } = this;
    const { x, y } = point;
    /** @param {Dot} dot */
    const toDot = (dot) => distance(point, camera.project(dot)) - dot.radius * camera.nodeScale;
    /** @param {Link} link */
    const toLink = ({ ends: [a, b] }) => distanceToSegment(point, camera.project(a), camera.project(b));
    const reach = byTouch ? REACH.finger : REACH.pointer;
    /** @param {(item: Dot | Link) => boolean} admits */
    const among = (admits) =>
      nearest(this.#model.dots.filter(admits), toDot, reach) ??
      nearest(this.#model.links.filter(admits), toLink, reach);
    return (
      this.#labels.find((box) => x > box.left && x < box.right && y > box.top && y < box.bottom)?.dot ??
      among((item) => byTouch && this.#lit.has(item)) ??
      among(() => true)
    );
  }

  #redraw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    const { camera } = this;
    const { width, height, scale, nodeScale } = camera;
    const view = { width, height, family: getComputedStyle(this.element).fontFamily, reserved: this.reserved() };
    const origin = camera.project({ x: 0, y: 0 });
    set(this.#world, { transform: `translate(${origin.x} ${origin.y}) scale(${scale})` });
    this.#world.style.setProperty("--node-scale", String(nodeScale / scale));
    const lit = [...this.#lit].filter((item) => "radius" in item);
    const spots = (lit.length > 0 ? lit : this.#model.dots).map((dot) => ({
      dot,
      ...camera.project(dot),
      radius: dot.radius * nodeScale,
    }));
    // Pointing at a label lights its node, and the label must not then move from under the pointer.
    this.#labels = placeLabels(spots, view, lit.length > 0 ? this.#labels : []);
    const texts = this.#labels.map(({ dot, text, left, bottom }) =>
      svg("text", { x: left + PADDING, y: bottom - 4, class: dot.isSubject ? "subject" : dot.type }, text),
    );
    fill(this.#labelLayer, texts);
  }
}

/**
 * @param {Link} link
 * @param {number} opacity
 */
function line({ ends: [a, b], width }, opacity) {
  // Lines inside a community show its shape. Those to the subject, which everyone has, and the rest stand back.
  const inside = a.community === b.community && !a.isSubject && !b.isSubject;
  return svg("path", {
    d: `M${a.x} ${a.y}L${b.x} ${b.y}`,
    stroke: inside ? colour(a.community) : GREY,
    "stroke-width": width,
    "stroke-opacity": opacity * (inside ? 1.5 : 0.65),
  });
}

/** @param {Dot} dot */
function shape({ id, type, x, y, radius, community, isSubject }) {
  const common = { class: isSubject ? "node subject" : "node", fill: colour(community), "data-id": id };
  if (type !== "article") return svg("circle", { ...common, cx: x, cy: y, r: radius });
  const side = 1.7 * radius;
  return svg("rect", { ...common, x: x - side / 2, y: y - side / 2, width: side, height: side, rx: 1 });
}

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
  return Math.hypot(a.x - b.x, a.y - b.y);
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
