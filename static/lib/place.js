// The reader's place in each entry of the history. The browser cannot restore it, since a view loads after it is shown.

import { until } from "./dom.js";

/**
 * `rows` counts those of each list, by its address. `open` and `link` go by the order of the page.
 * @typedef {{
 *   scroll: number, height: number, rows: Record<string, number>, open: boolean[], link: number, sideScroll: number,
 * }} Place
 */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let entry = "";
/** The place that is being gone back to. @type {Place | null} */
let returning = null;
let readerHasMoved = false;

history.scrollRestoration = "manual";
addEventListener("pagehide", leave);
for (const event of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(event, () => (readerHasMoved = true), { passive: true });
}

/** @returns {Place} */
function presentPlace() {
  const lists = /** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll("[data-list]"));
  return {
    scroll: scrollY,
    height: main.offsetHeight,
    rows: Object.fromEntries([...lists].map((list) => [list.dataset.list, list.childElementCount])),
    open: [...main.querySelectorAll("details")].map(({ open }) => open),
    link: [...main.querySelectorAll("a")].findIndex((link) => link === document.activeElement),
    sideScroll: main.querySelector(".side")?.scrollTop ?? 0,
  };
}

/** To be called while the page still shows the entry that is left. */
export function leave() {
  if (!entry || (returning && !readerHasMoved)) return;
  try {
    sessionStorage.setItem(entry, JSON.stringify(presentPlace()));
  } catch {
    // A browser that blocks storage starts each view at its top.
  }
}

/** @returns {Place | null} */
function formerPlace() {
  try {
    return JSON.parse(sessionStorage.getItem(entry) ?? "null");
  } catch {
    return null;
  }
}

/** To be called once the view of the present entry has begun to load. */
export async function arrive() {
  entry = history.state?.entry ?? `lotka-place-${Math.random()}`;
  history.replaceState({ entry }, "");
  const place = (returning = formerPlace());
  // The view gets its old height at once, so that it fills in where the reader was.
  main.style.minHeight = place ? `${place.height}px` : "";
  main.style.overflowAnchor = place ? "none" : "";
  if (!place) return;
  readerHasMoved = false;
  scrollTo(0, place.scroll);
  await until(() => returning !== place || !main.querySelector("[aria-busy]"));
  if (returning !== place) return;
  returning = null;
  main.querySelectorAll("details").forEach((details, at) => (details.open = place.open[at] ?? details.open));
  main.querySelector(".side")?.scrollTo(0, place.sideScroll);
  main.style.minHeight = main.style.overflowAnchor = "";
  if (readerHasMoved) return;
  main.querySelectorAll("a")[place.link]?.focus({ preventScroll: true });
  scrollTo(0, place.scroll);
}

/** How many rows of this list the reader had on screen, if they are coming back to it. @param {string} address */
export function formerRows(address) {
  return returning?.rows[address] ?? 0;
}
