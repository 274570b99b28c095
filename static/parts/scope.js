// The scope: which articles count.

import { h } from "../lib/dom.js";
import { href } from "../lib/route.js";
import { commitFields, numberField } from "./controls.js";
import { collection } from "./notices.js";
import { nameOf, picker } from "./search.js";

/** @import { Page } from "../lib/route.js" */
/** @import { JournalName, Query } from "../lib/types.js" */

const SCOPE = ["from_year", "to_year", "category", "journal"];

/** The parameter whose place a page's own subject takes. @type {Record<string, string | undefined>} */
const SUBJECTS = { journals: "journal", categories: "category" };

/**
 * @param {Page} page
 * @returns {Query}
 */
export function scopeOf(page) {
  const subject = SUBJECTS[page.section];
  return { ...page.pick(...SCOPE), ...(subject && { [subject]: page.id }) };
}

/** Whether the reader has set any of the scope. @param {Page} page */
export function isNarrowed(page) {
  return SCOPE.some((name) => name !== SUBJECTS[page.section] && page.get(name));
}

/**
 * The address of an author, journal or category, in this scope.
 * @param {string} section
 * @param {string} id
 * @param {Query} scope
 */
export function scopedHref(section, id, scope) {
  return href(section, id, { ...scope, [SUBJECTS[section] ?? ""]: null });
}

/**
 * @param {JournalName} journal
 * @param {Query} scope
 */
export function journalLink({ id, title }, scope) {
  return h("a", { href: scopedHref("journals", id, scope) }, title);
}

/** @param {Page} page */
export function scopeFields(page) {
  const year = { min: 0, max: 9999, placeholder: "Any" };
  async function onclick() {
    await commitFields();
    page.set(Object.fromEntries(SCOPE.map((name) => [name, null])));
  }
  const clear = h("button", { class: "plain", onclick }, "Clear scope");
  page.watch(
    () => String(isNarrowed(page)),
    () => (clear.hidden = !isNarrowed(page)),
  );
  const years = [numberField(page, "from_year", "From year", year), numberField(page, "to_year", "To year", year)];
  const pickers = [
    page.section !== "categories" && picker(page, "category", "Category", "categories"),
    page.section !== "journals" && picker(page, "journal", "Journal", "journals"),
  ];
  return [years, pickers, clear];
}

/**
 * Such as "articles from 2018 to 2022 in cs.LO".
 * @param {Query} scope
 * @param {AbortSignal} signal
 */
export async function describeScope({ from_year: from, to_year: to, category, journal }, signal) {
  const years = from && to ? `from ${from} to ${to}` : from ? `from ${from} on` : to && `up to ${to}`;
  const names = await Promise.all([
    nameOf("categories", String(category ?? ""), signal),
    nameOf("journals", String(journal ?? ""), signal),
  ]);
  const limits = [years, ...names.map((name) => name && `in ${name}`)].filter(Boolean);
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
