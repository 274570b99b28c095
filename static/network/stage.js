// The interactive picture: what is pointed at, by pointer or by key, and what opening it does.

import { fill, h, uniqueId } from "../lib/dom.js";
import { Drawing } from "./drawing.js";
import { listenToPointers } from "./gestures.js";

/** @import { Dot, Link, Model } from "./model.js" */

const ZOOM_STEP = 1.5;
const PAN_STEP = 60;
/** More would be a blot. The nodes at their other ends are still lit. */
const MOST_LIT_LINKS = 500;
const KEYS = "← → nodes · ↑ ↓ their links · Enter opens · Shift + arrows pan · + − zoom · 0 fits · Esc clears";
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The item `step` places on, going round. With no current item, the first or the last.
 * @template Item
 * @param {Item[]} items
 * @param {unknown} current
 * @param {number} step
 */
function next(items, current, step) {
  const at = items.findIndex((item) => item === current);
  return items.at(at < 0 ? Math.min(step, 0) : (at + step) % items.length);
}

/**
 * @param {Dot | Link} item
 * @returns {(Dot | Link)[]}
 */
export function withNeighbours(item) {
  if ("ends" in item) return [item, ...item.ends];
  return [item, ...item.links.slice(0, MOST_LIT_LINKS), ...item.links.flatMap(({ ends }) => ends)];
}

/**
 * @param {Model} model
 * @param {(item: Dot | Link | undefined) => void} open Gets nothing when the selection is to be cleared.
 * @param {AbortSignal} signal
 */
export function stage(model, open, signal) {
  const drawing = new Drawing(model);
  const { camera } = drawing;
  const readout = h("p", { class: "readout", role: "status" });
  const keys = h("p", { class: "keys", id: uniqueId() }, KEYS);
  const surface = h(
    "div",
    { class: "surface", role: "application", tabindex: 0, "aria-label": model.name, "aria-describedby": keys.id },
    drawing,
  );
  const buttons = h(
    "div",
    { class: "zoom" },
    h("button", { "aria-label": "Zoom in", onclick: () => camera.zoom(ZOOM_STEP) }, "+"),
    h("button", { "aria-label": "Zoom out", onclick: () => camera.zoom(1 / ZOOM_STEP) }, "−"),
    h("button", { onclick: () => camera.fit() }, "Fit"),
  );
  /** @type {Dot | Link | undefined} */
  let pointed;
  /** The node whose links the keys go through. @type {Dot | undefined} */
  let anchor;
  /** What is lit while nothing is pointed at. @type {(Dot | Link)[]} */
  let selected = [];

  /**
   * @param {Dot | Link | undefined} item
   * @param {{hint?: string, dim?: boolean}} [how]
   */
  function point(item, { hint, dim = true } = {}) {
    pointed = item;
    surface.classList.toggle("pointing", Boolean(item));
    drawing.light(item && dim ? withNeighbours(item) : selected);
    drawing.outline(item);
    const [name, facts] = item ? model.describe(item) : [];
    fill(readout, item && [h("strong", {}, name), " ", facts, hint && ` · ${hint}`]);
  }

  listenToPointers(surface, camera, {
    hover(at) {
      const item = at ? drawing.find(at) : undefined;
      // Links are everywhere, so dimming for each would make the picture flicker.
      if (item !== pointed) point(item, { dim: item && "radius" in item });
    },
    tap(at, byTouch) {
      const item = drawing.find(at, byTouch);
      // A finger cannot hover, so its first tap on a node only says who that is.
      if (byTouch && item && "radius" in item && item !== pointed) return point(item, { hint: "tap again to open" });
      point(item);
      open(item);
    },
  });

  /** @param {[number, number]} arrow */
  function walk([across, down]) {
    if (across || !anchor) anchor = next(model.dots, anchor, across || 1);
    if (!anchor) return;
    point((down && next(anchor.links, pointed, down)) || anchor);
    camera.reveal(anchor);
  }

  surface.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow && event.shiftKey) camera.pan(-arrow[0] * PAN_STEP, -arrow[1] * PAN_STEP);
    else if (arrow) walk(arrow);
    else if (event.key === "+" || event.key === "=") camera.zoom(ZOOM_STEP, anchor && camera.project(anchor));
    else if (event.key === "-") camera.zoom(1 / ZOOM_STEP);
    else if (event.key === "0") camera.fit();
    else if (event.key === "Enter") open(pointed);
    else if (event.key === "Escape") point((anchor = undefined));
    else return;
    event.preventDefault();
  });
  surface.addEventListener("blur", () => point(undefined));

  drawing.reserved = () =>
    [buttons, keys].map(({ offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight }) => ({
      left,
      top,
      right: left + offsetWidth,
      bottom: top + offsetHeight,
    }));
  const sizes = new ResizeObserver(([{ contentRect }]) => camera.resize(contentRect.width, contentRect.height));
  sizes.observe(surface);
  signal.addEventListener("abort", () => sizes.disconnect());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => drawing.repaint(), { signal });

  return {
    element: h("div", { class: "stage" }, surface, buttons, readout, keys),
    drawing,
    focus: () => surface.focus({ preventScroll: true }),
    /** @param {(Dot | Link)[]} items */
    select(items) {
      selected = items;
      drawing.light(items);
    },
  };
}
