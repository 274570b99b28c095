// Mouse, pen and touch: drag to pan, pinch or scroll to zoom, point and tap.

import { distance } from "./drawing.js";

/** @import { Camera, Point } from "./camera.js" */

/** A press that moves fewer pixels is a tap. */
const SLACK = 5;

/**
 * @param {HTMLElement} surface
 * @param {Camera} camera
 * @param {{hover: (at: Point | null) => void, tap: (at: Point, byTouch: boolean) => void}} react
 */
export function listenToPointers(surface, camera, { hover, tap }) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let dragging = false;

  /** @param {MouseEvent} event */
  function place({ clientX, clientY }) {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, place(event));
    dragging = pressed.size > 1;
  });

  surface.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), place(event)];
    if (!from) return hover(to);
    dragging ||= distance(from, to) > SLACK;
    if (!dragging) return;
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    pressed.set(event.pointerId, to);
    camera.pan((to.x - from.x) / pressed.size, (to.y - from.y) / pressed.size);
    if (!other) return;
    const between = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    camera.zoom(distance(to, other) / Math.max(distance(from, other), 1), between);
  });

  surface.addEventListener("pointerup", (event) => {
    if (pressed.delete(event.pointerId) && !dragging) tap(place(event), event.pointerType === "touch");
  });
  surface.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  surface.addEventListener("pointerleave", (event) => event.pointerType === "touch" || hover(null));

  /** @param {WheelEvent} event */
  function wheel(event) {
    // Someone scrolling down the page must get past the network. A trackpad's pinch comes with `ctrlKey`.
    if (!event.ctrlKey && !event.metaKey && document.activeElement !== surface) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 16 * event.deltaY;
    camera.zoom(Math.exp(-Math.min(Math.max(pixels, -30), 30) / 120), place(event));
  }
  surface.addEventListener("wheel", wheel, { passive: false });
}
