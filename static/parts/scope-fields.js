// The fields that add one condition to the scope, for any filter that the server offers.

import { h, uniqueId } from "../lib/dom.js";
import { adding } from "../lib/scope.js";
import { SOURCE_FILTER, allSources } from "../lib/sources.js";
import { find, valuesLike } from "../lib/suggestions.js";
import { offeredFilters, unitOf } from "../lib/units.js";
import { combobox } from "./combobox.js";
import { labelled, select } from "./controls.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Suggest } from "../lib/suggestions.js" */

const SUGGESTIONS = 8;
const ABOUT_TEXT = "Whole words of the title, abstract or keywords. Put a phrase in quotation marks.";

/** @param {Page} page */
export function filterFields(page) {
  const filters = offeredFilters().toSorted((a, b) => Number(b.name === "text") - Number(a.name === "text"));
  if (filters.length === 0) return null;
  filters.push(SOURCE_FILTER);
  const mode = select({ keep: "Keep", leave: "Leave out" });
  const kind = select(Object.fromEntries(filters.map(({ name, label }) => [name, label])));
  const chosen = () => filters[kind.selectedIndex];

  /** @type {Suggest} */
  async function suggest(q, signal) {
    const { name, values } = chosen();
    const unit = unitOf(name);
    if (unit) return { found: await find(unit, q, SUGGESTIONS, signal) };
    if (chosen() === SOURCE_FILTER) return { found: valuesLike(await allSources(signal), q) };
    if (values) return { found: valuesLike(values, q) };
    return { found: q ? [{ value: q, label: q, match: "exact" }] : [], caveat: name === "text" ? ABOUT_TEXT : "" };
  }

  /** @param {string} id */
  function add(id) {
    input.value = "";
    page.set(adding(page.scope, { filter: chosen().name, id, leftOut: mode.value === "leave" }));
  }

  const { input, element } = combobox({
    attributes: { id: uniqueId(), enterkeyhint: "done" },
    suggest,
    choose: ({ value }) => add(value),
    keep: { held: () => "", accept: add },
    browse: true,
  });
  const label = h("label", { for: input.id });
  function relabel() {
    const { name, values } = chosen();
    label.textContent = chosen().label;
    const isListed = values || chosen() === SOURCE_FILTER;
    input.placeholder = isListed
      ? "Choose one"
      : unitOf(name)
        ? "Type a name, or choose one"
        : "Type, then press Enter";
  }
  kind.addEventListener("change", relabel);
  relabel();
  return h(
    "fieldset",
    { "aria-label": "A new filter" },
    labelled("Keep or leave out", mode),
    labelled("Filter by", kind),
    h("div", { class: "field wide" }, label, element),
  );
}
