// Fields that are bound to a parameter of the address. A default value is left out of it.

import { h } from "../lib/dom.js";
import { isSearchable } from "../lib/format.js";
import { TYPING_PAUSE } from "./combobox.js";

/** @import { Attributes, Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */

/** @param {Child[]} fields */
export function controls(...fields) {
  return h("div", { class: "controls" }, fields);
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} label
 * @param {HTMLInputElement | HTMLSelectElement} input
 * @param {string} fallback
 */
function bound(page, name, label, input, fallback) {
  input.addEventListener("change", () => {
    if (!input.reportValidity()) return;
    input.value ||= fallback;
    page.set({ [name]: input.value === fallback ? null : input.value });
  });
  page.watch(
    () => page.get(name) || fallback,
    (value) => (input.value = value),
  );
  return h("label", { class: "field" }, h("span", {}, label), input);
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} label
 * @param {Attributes & {fallback?: number}} options
 */
export function numberField(page, name, label, { fallback, ...attributes }) {
  return bound(page, name, label, h("input", { type: "number", ...attributes }), String(fallback ?? ""));
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} label
 */
export function textField(page, name, label) {
  return bound(page, name, label, h("input", { type: "text", placeholder: "Any", size: 12 }), "");
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} label
 * @param {Record<string, string>} options Labels by value. The first is the default.
 */
export function choice(page, name, label, options) {
  const select = h(
    "select",
    {},
    Object.entries(options).map(([value, text]) => h("option", { value }, text)),
  );
  return bound(page, name, label, select, select.value);
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} label
 * @param {{on: string} | {off: string}} value The parameter's value in the state that is not the default.
 */
export function toggle(page, name, label, value) {
  const [usual, other] = "on" in value ? [false, value.on] : [true, value.off];
  const input = h("input", { type: "checkbox" });
  input.addEventListener("change", () => page.set({ [name]: input.checked === usual ? null : other }));
  page.watch(
    () => page.get(name),
    (held) => (input.checked = held === other ? !usual : usual),
  );
  return h("label", { class: "toggle" }, input, label);
}

/**
 * Sets `q` as one types.
 * @param {Page} page
 * @param {string} label
 */
export function filterField(page, label) {
  const input = h("input", { type: "search" });
  const typed = () => (isSearchable(input.value) ? input.value.trim() : "");
  let timer = 0;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => page.set({ q: typed() }, "replaceState"), TYPING_PAUSE);
  });
  page.watch(
    () => page.get("q"),
    (q) => q === typed() || (input.value = q),
  );
  return h("label", { class: "field wide" }, h("span", {}, label), input);
}
