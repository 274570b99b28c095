// Fields that are bound to a parameter of the address. A default value is left out of it.

import { h, until } from "../lib/dom.js";
import { isSearchable } from "../lib/format.js";
import { describeRange, readNumber } from "../lib/numbers.js";
import { brokenRule } from "../lib/problems.js";
import { TYPING_PAUSE } from "./combobox.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Range } from "../lib/numbers.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { Query } from "../lib/types.js" */

/** @param {Child[]} fields */
export function controls(...fields) {
  return h("div", { class: "controls" }, fields);
}

/** Whether a field may hold something that the address does not have yet. */
export function fieldsArePending() {
  return document.querySelector(".controls :is(input:focus, [aria-busy])") !== null;
}

/** Puts what has been typed into force, as leaving its field does. Says whether it was accepted. */
export async function commitFields() {
  const earlier = document.querySelector(".refusal");
  /** @type {HTMLElement | null} */ (document.querySelector(".controls input:focus"))?.blur();
  await until(() => !document.querySelector(".controls [aria-busy]"));
  return [null, earlier].includes(document.querySelector(".refusal"));
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} label
 * @param {HTMLInputElement | HTMLSelectElement} input
 * @param {() => string} fallback
 * @param {{read?: (text: string) => string | null, also?: () => Query}} [about] `read` gives null for text that breaks
 *   the input's `data-rule`. `also` gives what else a change sets.
 */
function bound(page, name, label, input, fallback, { read = (text) => text, also } = {}) {
  const inForce = () => page.get(name) || fallback();
  const forgive = () => document.querySelector(".refusal")?.remove();
  input.name = name;
  input.addEventListener("input", forgive);
  input.addEventListener("change", () => {
    const typed = input.value.trim();
    const value = typed ? read(typed) : fallback();
    // The field must never show a value that the result does not rest on.
    input.value = value ?? inForce();
    if (value !== null) return page.set({ ...also?.(), [name]: value === fallback() ? null : value });
    const refusal = `${brokenRule(label, input.dataset.rule ?? "", `“${typed}”`)} It is still ${inForce() || "empty"}.`;
    input.closest(".controls")?.append(h("p", { class: "refusal", role: "alert" }, refusal));
  });
  page.watch(inForce, (value) => {
    input.value = value;
    forgive();
  });
  return labelled(label, input);
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 */
export function labelled(label, input) {
  return h("label", { class: "field" }, h("span", {}, label), input);
}

/** @param {Record<string, string>} options Labels by value. */
export function select(options) {
  return h(
    "select",
    {},
    Object.entries(options).map(([value, text]) => h("option", { value }, text)),
  );
}

/**
 * A text field, since a browser's own for numbers drops the comma of "0,01".
 * @param {Page} page
 * @param {string} name
 * @param {string} label
 * @param {Range & {fallback?: number | string | (() => number), placeholder?: string}} options
 */
export function numberField(page, name, label, { fallback, placeholder, ...range }) {
  const inputmode = range.decimal ? "decimal" : "numeric";
  const input = h("input", { inputmode, placeholder, autocomplete: "off", "data-rule": describeRange(range) });
  const usual = () => String((typeof fallback === "function" ? fallback() : fallback) ?? "");
  return bound(page, name, label, input, usual, { read: (text) => readNumber(text, range) });
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} label
 */
export function textField(page, name, label) {
  return bound(page, name, label, h("input", { type: "text", placeholder: "Any", size: 12 }), () => "");
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} label
 * @param {Record<string, string>} options Labels by value. The first is the default.
 * @param {() => Query} [also] What else a change sets.
 */
export function choice(page, name, label, options, also) {
  const input = select(options);
  const first = input.value;
  return bound(page, name, label, input, () => first, { also });
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} label
 * @param {{on: string} | {off: string}} value The parameter's value in the state that is not the default.
 */
export function toggle(page, name, label, value) {
  const [usual, other] = "on" in value ? [false, value.on] : [true, value.off];
  const input = h("input", { type: "checkbox", name });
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
  const input = h("input", { type: "search", name: "q" });
  const typed = () => (isSearchable(input.value) ? input.value.trim() : "");
  let timer = 0;
  const apply = () => page.set({ q: typed() }, "replaceState");
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(apply, TYPING_PAUSE);
  });
  input.addEventListener("change", apply);
  page.watch(
    () => page.get("q"),
    (q) => q === typed() || (input.value = q),
  );
  return h("label", { class: "field wide" }, h("span", {}, label), input);
}
