// The fields of the workbench's forms. They hold their own values, which are no part of the address.

import { fill, h, set, uniqueId, until } from "../lib/dom.js";
import { describeRange, readNumber } from "../lib/numbers.js";
import { brokenRule } from "../lib/problems.js";
import { find } from "../lib/suggestions.js";
import { combobox } from "../parts/combobox.js";

/** @import { Attributes, Child } from "../lib/dom.js" */

const SUGGESTIONS = 8;

/**
 * @param {() => string | void} submit Gives what is wrong, if anything is.
 * @param {Child[]} content
 */
export function form(submit, ...content) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    // A name that was typed and left may still be being looked up.
    await until(() => !element.querySelector("[aria-busy]"));
    refusal.textContent = submit() ?? "";
  }
  const forgive = () => fill(refusal);
  /** @type {HTMLFormElement} */
  const element = h("form", { onsubmit, oninput: forgive }, content, refusal);
  return element;
}

/**
 * @param {string} label
 * @param {Attributes} [attributes]
 */
export function textInput(label, attributes = {}) {
  const input = h("input", { type: "text", autocomplete: "off", ...attributes });
  return {
    input,
    element: h("label", { class: "field wide" }, h("span", {}, label), input),
    read: () => input.value.trim(),
  };
}

/**
 * @param {string} label
 * @param {import("../lib/numbers.js").Range} range
 * @param {Attributes} [attributes]
 */
export function numberInput(label, range, attributes = {}) {
  const { element, read } = textInput(label, { inputmode: "numeric", ...attributes });
  return {
    element: set(element, { class: "field" }),
    read: () => (read() ? Number(readNumber(read(), range)) : undefined),
    fault: () =>
      read() && readNumber(read(), range) === null ? brokenRule(label, describeRange(range), `“${read()}”`) : undefined,
  };
}

/**
 * Offers values for a text field, which takes any other too.
 * @param {HTMLInputElement} input
 * @param {string[]} values
 */
export function offered(input, values) {
  const list = h(
    "datalist",
    { id: uniqueId() },
    values.map((value) => h("option", { value })),
  );
  set(input, { list: list.id });
  return list;
}

/**
 * Finds authors or organisations, and holds those that are chosen. An id that the search does not know is held as typed.
 * @param {import("../lib/units.js").Unit} unit
 * @param {string} label
 */
export function chooser(unit, label) {
  /** @type {Map<string, string>} */
  const chosen = new Map();
  const chips = h("ul", { class: "chips", "aria-live": "polite" });
  /** @param {{value: string, label: string}} one */
  function choose({ value, label }) {
    input.value = "";
    if (!value || chosen.has(value)) return;
    chosen.set(value, label);
    function onclick() {
      chosen.delete(value);
      chip.remove();
      input.focus();
    }
    const remove = h("button", { type: "button", "aria-label": `Remove ${label}`, title: "Remove", onclick });
    const chip = h(
      "li",
      {},
      h("span", {}, h("bdi", {}, label), value !== label && [" ", h("small", {}, value)]),
      remove,
    );
    chips.append(chip);
  }
  const { input, element } = combobox({
    attributes: { id: uniqueId(), placeholder: "Type a name" },
    suggest: async (q, signal) => ({ found: await find(unit, q, SUGGESTIONS, signal) }),
    choose,
    keep: { held: () => "", accept: (text) => choose({ value: text, label: text }) },
  });
  return { element: h("div", { class: "field wide" }, h("label", { for: input.id }, label), element), chips, chosen };
}
