// The scope: which articles count.

import { h } from "../lib/dom.js";
import { numberField } from "./controls.js";
import { collection } from "./notices.js";
import { nameOf, picker } from "./search.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Query } from "../lib/types.js" */

const SCOPE = ["from_year", "to_year", "category", "journal"];

/** @param {Page} page */
export function scopeOf(page) {
  return page.pick(...SCOPE);
}

/** @param {Page} page */
export function yearFields(page) {
  const year = { min: 0, max: 9999, placeholder: "Any" };
  return [numberField(page, "from_year", "From year", year), numberField(page, "to_year", "To year", year)];
}

/** @param {Page} page */
export function scopeFields(page) {
  const onclick = () => page.set(Object.fromEntries(SCOPE.map((name) => [name, null])));
  const clear = h("button", { class: "plain", onclick }, "Clear scope");
  page.watch(
    () => Object.values(scopeOf(page)).join(""),
    (held) => (clear.hidden = !held),
  );
  const pickers = [picker(page, "category", "Category", "categories"), picker(page, "journal", "Journal", "journals")];
  return [yearFields(page), pickers, clear];
}

/**
 * Such as "articles from 2018 to 2022 in cs.LO".
 * @param {Query} scope
 * @param {AbortSignal} signal
 */
export async function describeScope({ from_year: from, to_year: to, category, journal }, signal) {
  const years = from && to ? `from ${from} to ${to}` : from ? `from ${from} on` : to && `up to ${to}`;
  const title = await nameOf("journals", String(journal ?? ""), signal);
  const limits = [years, category && `in ${category}`, title && `in ${title}`].filter(Boolean);
  return limits.length > 0 ? `articles ${limits.join(" ")}` : "all articles in the collection";
}

/**
 * What authors' figures count. Stored ones may count articles that the collection lacks.
 * @param {Query} scope
 * @param {AbortSignal} signal
 */
export async function describeBasis(scope, signal) {
  const stored = !Object.values(scope).some(Boolean) && (await collection)?.author_stats === "stored";
  return stored ? "articles as the source's author table does" : describeScope(scope, signal);
}
