// What articles are credited to, and filtered by. The server's options add to what is known here.

import { spelledOut } from "./format.js";
import { asSeveral, mayBeSeveral } from "./identity.js";
import { calmed } from "./titles.js";

/** @import { Filter, Identity, Options } from "./types.js" */
/**
 * `name` is its route and its section. `members` is the parameter that ranks only its people.
 * @typedef {{name: string, filter: string, one: string, label: string, members?: string | null}} Unit
 */

/** No filter of the scope keeps one author's articles. @type {Unit} */
export const AUTHORS = { name: "authors", filter: "", one: "Author", label: "Authors" };
/** @type {Unit} */
export const ORGANIZATIONS = {
  name: "organizations",
  filter: "organization",
  one: "Organisation",
  label: "Organisations",
};
/** @type {Unit} */
export const TEAMS = { name: "teams", filter: "team", one: "Team", label: "Teams" };
/** @type {Unit} */
export const JOURNALS = { name: "journals", filter: "journal", one: "Journal", label: "Journals" };
/** @type {Unit} */
export const CATEGORIES = { name: "categories", filter: "category", one: "Category", label: "Categories" };
/** @type {Unit} */
export const COUNTRIES = { name: "countries", filter: "country", one: "Country", label: "Countries" };
/** @type {Unit} */
export const KEYWORDS = { name: "keywords", filter: "keyword", one: "Keyword", label: "Keywords" };

/** Found and named as a unit is, though nothing is credited to one. @type {Unit} */
export const ARTICLES = { name: "articles", filter: "", one: "Article", label: "Articles" };

/** The API refuses more. */
export const MOST_COMPARED = 20;

/** These have their pages even in a collection that has none of them. */
const known = [ORGANIZATIONS, TEAMS, JOURNALS, CATEGORIES, COUNTRIES, KEYWORDS];
let offered = [...known];
/** @type {Filter[]} */
let filters = [];

/** A value of a filter, where the server has no name for it. @param {string} id */
export function inWords(id) {
  return id === "true" ? "Yes" : id === "false" ? "No" : spelledOut(id);
}

/** @param {Options} options */
export function learn(options) {
  filters = options.filters.map((filter) => ({
    ...filter,
    values:
      filter.values?.map((value) => ({ ...value, name: value.name === value.id ? inWords(value.id) : value.name })) ??
      null,
  }));
  for (const { name, filter, label, members } of options.units) {
    const unit = unitNamed(name);
    if (unit) unit.members = members;
    else known.push({ name, filter, label, members, one: filterNamed(filter).label });
  }
  offered = known.filter((unit) => options.units.some(({ name }) => name === unit.name));
}

/** Those that the collection has data for. */
export function offeredUnits() {
  return offered;
}

export function offeredFilters() {
  return filters;
}

/** @param {string} name */
export function unitNamed(name) {
  return known.find((unit) => unit.name === name);
}

/** @param {string} parameter Its filter, or the one for its people. */
export function unitOf(parameter) {
  return known.find(({ filter, members }) => filter === parameter || members === parameter);
}

/**
 * An address may name one that the server does not offer.
 * @param {string} name
 * @returns {Filter}
 */
export function filterNamed(name) {
  // An `institution` holds a document, and is no author's organisation.
  const label = name === "institution" ? "Library" : (unitOf(name)?.one ?? spelledOut(name.replaceAll("_", " ")));
  return filters.find((filter) => filter.name === name) ?? { name, label, values: null };
}

/**
 * @param {Unit | undefined} unit
 * @param {{id: string, name?: string | null, title?: string, identity?: Identity}} item
 */
export function nameIn(unit, { id, name, title, identity }) {
  const text = title ?? name ?? id;
  if (mayBeSeveral({ identity })) return asSeveral({ id, name: text });
  return unit === JOURNALS ? calmed(text) : text;
}
