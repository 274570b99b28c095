// What a network's canvas shows.

import assert from "node:assert/strict";
import { eventually, settled } from "./support.js";

/** Each node's place on the screen, and the colour that is painted there, once the picture rests. */
export async function nodes(page) {
  await page.waitForFunction(() => document.querySelector("network-drawing > div")?.style.transform === "");
  await settled(page);
  return page.locator("network-drawing").evaluate((drawing) => {
    const { left, top } = drawing.getBoundingClientRect();
    const [whole, lit] = [...drawing.querySelectorAll("canvas")].map((canvas) => {
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const start = ({ x, y }) => 4 * (Math.floor(y * devicePixelRatio) * width + Math.floor(x * devicePixelRatio));
      return (at) => [...data.subarray(start(at), start(at) + 4)];
    });
    return drawing.model.dots.map((dot) => {
      const at = drawing.camera.project(dot);
      const { id, label } = dot;
      return { id, label, x: left + at.x, y: top + at.y, paint: whole(at), isLit: lit(at)[3] > 200 };
    });
  });
}

/** Where these nodes are on the screen. */
export async function places(page, ...ids) {
  await page.getByRole("application").scrollIntoViewIfNeeded();
  const all = await nodes(page);
  return ids.map((id) => all.find((node) => node.id === id));
}

/** Waits until just these nodes are painted, or lit. */
export function shows(page, ids, counts = ({ paint }) => paint[3] > 200) {
  const found = async () => (await nodes(page)).filter(counts).map(({ id }) => id);
  return eventually(async () => assert.deepEqual((await found()).sort(), ids));
}

export function lights(page, ids) {
  return shows(page, ids, ({ isLit }) => isLit);
}

/** The labels, which must not collide. */
export async function labels(page) {
  await nodes(page);
  const all = await page
    .locator(".labels text")
    .evaluateAll((texts) =>
      texts.map((text) => ({ name: text.textContent, ...text.getBoundingClientRect().toJSON() })),
    );
  const collide = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  assert.deepEqual(
    all.filter((a) => all.some((b) => collide(a, b))),
    [],
  );
  return all;
}
