// The rows of a ranking that are ticked, on their way to a comparison.

import { fill, h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { MOST_COMPARED, nameIn } from "../lib/units.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Unit } from "../lib/units.js" */

/**
 * @param {Page} page
 * @param {Unit} unit
 * @returns {import("./columns.js").Column}
 */
export function tickColumn(page, unit) {
  /** @param {import("../lib/types.js").Row} row */
  function cell(row) {
    /** @param {{target: HTMLInputElement}} event */
    function onchange({ target }) {
      const others = page.all("compare").filter((id) => id !== row.id);
      page.set({ compare: target.checked ? [...others, row.id] : others }, "replaceState");
    }
    const checked = page.all("compare").includes(row.id);
    const label = `Compare ${nameIn(unit, row)}`;
    return h("label", {}, h("input", { type: "checkbox", value: row.id, checked, "aria-label": label, onchange }));
  }
  return { label: "Compare", class: "tick", cell };
}

/**
 * @param {Page} page
 * @param {Unit} unit
 */
export function shortlist(page, unit) {
  const element = h("p", { class: "shortlist", role: "status" });
  const boxes = () => [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".tick input"))];
  function untick() {
    const ticked = boxes().find(({ checked }) => checked);
    page.set({ compare: null }, "replaceState");
    ticked?.focus({ preventScroll: true });
  }
  function show() {
    const id = page.all("compare");
    for (const box of boxes()) box.checked = id.includes(box.value);
    const what = `${number(id.length)} ${(id.length === 1 ? unit.one : unit.label).toLowerCase()}`;
    const next =
      id.length > MOST_COMPARED
        ? `At most ${MOST_COMPARED} can be compared, not ${id.length}.`
        : h("a", { href: href("compare", "", { unit: unit.name, id }) }, `Compare ${what}`);
    fill(element, id.length > 0 && [next, h("button", { class: "plain", onclick: untick }, "Untick all")]);
  }
  page.watch(() => JSON.stringify(page.all("compare")), show);
  return element;
}
