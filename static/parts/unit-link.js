// A journal, an organisation or any other unit, wherever it is shown: a link to its page, and a button that adds it to the scope.

import { h, set } from "../lib/dom.js";
import { href, presentScope } from "../lib/route.js";
import { adding, holds, removing } from "../lib/scope.js";
import { nameIn } from "../lib/units.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Unit } from "../lib/units.js" */

const BUTTON = "button[data-filter]";

/**
 * @param {Unit} unit
 * @param {{id: string, name?: string | null, title?: string}} item
 */
export function unitLink(unit, item) {
  const name = nameIn(unit, item);
  const label = `Add ${name} to the scope`;
  const button = set(scopeButton(unit, item.id), { class: "to-scope", "aria-label": label, title: label });
  return h("span", { class: "unit" }, h("a", { href: href(unit.name, item.id) }, name), button);
}

/**
 * @param {Unit} unit
 * @param {string} id
 * @param {string} [text]
 */
export function scopeButton({ filter }, id, text) {
  const pressed = String(holds(presentScope(), { filter, id }));
  return h("button", { "data-filter": filter, "data-id": id, "aria-pressed": pressed }, text);
}

/** @param {Element} button */
function conditionOn(button) {
  return { filter: button.getAttribute("data-filter") ?? "", id: button.getAttribute("data-id") ?? "" };
}

/**
 * Makes the buttons of a page work, and show whether they are in the scope.
 * @param {Page} page
 * @param {() => void} done
 */
export function listenToScopeButtons(page, done) {
  /** @param {MouseEvent} event */
  function toggle({ target }) {
    const button = /** @type {Element} */ (target).closest(BUTTON);
    if (!button) return;
    const condition = conditionOn(button);
    page.set((holds(page.scope, condition) ? removing : adding)(page.scope, condition));
    done();
  }
  addEventListener("click", toggle, { signal: page.signal });
  page.watchScope((scope) => {
    for (const button of document.querySelectorAll(BUTTON)) {
      button.ariaPressed = String(holds(scope, conditionOn(button)));
    }
  });
}
