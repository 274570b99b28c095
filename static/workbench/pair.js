// The one or two that a correction is about, which the address names as `id` and `and`.

import { h } from "../lib/dom.js";
import { href } from "../lib/route.js";
import { controls } from "../parts/controls.js";
import { region, section } from "../parts/region.js";
import { unitField } from "../parts/search.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { Unit } from "../lib/units.js" */

/** @param {Page} page */
export function pairOn(page) {
  return [page.get("id"), page.get("and")].filter(Boolean);
}

/**
 * @param {Page} page
 * @param {Unit} unit
 * @param {Child} [others]
 */
export function pairFields(page, unit, others) {
  return controls(unitField(page, unit, "id", unit.one), unitField(page, unit, "and", "Compare with"), others);
}

/**
 * @param {Page} page
 * @param {(ids: string[], signal: AbortSignal) => Promise<Child>} draw
 * @param {Child} doubts Shown while none is chosen.
 */
export function chosenOrDoubts(page, draw, doubts) {
  const listed = section("Doubts", doubts);
  const ids = () => JSON.stringify(pairOn(page));
  page.watch(ids, () => (listed.hidden = pairOn(page).length > 0));
  const back = () => h("p", { class: "aside" }, h("a", { href: href(page.section, page.id) }, "Back to the doubts"));
  const chosen = region(page, ids, async (_, signal) => listed.hidden && [await draw(pairOn(page), signal), back()]);
  // The link that led here is hidden with its list, and so cannot keep the focus.
  page.watch(ids, () => {
    if (document.activeElement?.closest("[hidden], [aria-busy]")) chosen.closest("main")?.focus();
  });
  return [chosen, listed];
}
