// What a typed text may mean, and when that is sure enough to act on.

import { api, get } from "./api.js";
import { counted, hasCount, placeOf, words } from "./format.js";
import { SEVERAL_LEGEND, mayBeSeveral } from "./identity.js";
import { presentScope } from "./route.js";
import { ARTICLES, AUTHORS, CATEGORIES, ORGANIZATIONS, nameIn } from "./units.js";

/** @import { Article, Author, Category, Filter, List, Row } from "./types.js" */
/** @import { Unit } from "./units.js" */
/**
 * @typedef {"exact" | "words" | "prefix" | "typo" | "initial"} Match As the API grades an author's name.
 * @typedef {{
 *   value: string, label: string, match?: Match, detail?: string, kind?: string, legend?: string, isSeveral?: boolean,
 * }} Suggestion
 * @typedef {(text: string, signal: AbortSignal) => Promise<{found: Suggestion[], caveat?: string}>} Suggest
 * @typedef {(q: string, limit: number, signal: AbortSignal) => Promise<Suggestion[]>} Find
 */

/** The API refuses a longer name. */
const MOST_NAME_WORDS = 8;
const MOST_CATEGORIES = 1000;
const ORCID = /^(?:.*orcid(?:\.org\/|(?: id)?:?)\s*)?(\d{4})[-\s]?(\d{4})[-\s]?(\d{4})[-\s]?(\d{3}[\dX])\/?$/i;
const SOURCE_ID = /^(scopus|openalex|researcherid):\S+$/;

/** An ORCID as people paste it, or another id of an author, as the API takes it. @param {string} text */
function authorIdentifier(text) {
  const groups = ORCID.exec(text)?.slice(1);
  return groups ? `orcid:${groups.join("-").toUpperCase()}` : SOURCE_ID.exec(text)?.[0];
}

/** @param {Suggestion} suggestion */
export function isNear({ match }) {
  return match === "typo" || match === "initial";
}

/** The one exact match, or else the only match. "Ann Lee" begins "Anna Leeds", so that is not enough. @param {Suggestion[]} found */
export function surelyMeant(found) {
  const exact = found.filter(({ match }) => match === "exact");
  const candidates = exact.length > 0 ? exact : found.filter((one) => one.match && !isNear(one));
  return candidates.length === 1 && candidates[0].match !== "prefix" ? candidates[0] : undefined;
}

/**
 * @param {string} q
 * @param {(string | null)[]} names
 * @returns {Match}
 */
export function matchOf(q, ...names) {
  return names.some((name) => name && words(name).join(" ") === words(q).join(" ")) ? "exact" : "words";
}

/**
 * @param {Parameters<Find>} search
 * @returns {Promise<(Author & {match: Match})[]>}
 */
async function authorsLike(...[q, limit, signal]) {
  const identifier = authorIdentifier(q);
  if (words(q).length > MOST_NAME_WORDS && !identifier) return [];
  try {
    if (identifier) return [{ ...(await get(api(["authors", identifier]), signal)), match: "exact" }];
    return (await get(api(["authors"], { q, limit }), signal)).results;
  } catch (error) {
    const { code, parameter } = Object(error);
    // The API counts the words of the Latin spelling, which may be more.
    if (code === "unknown_author" || parameter === "q") return [];
    throw error;
  }
}

/** @type {Find} */
async function authors(q, limit, signal) {
  return (await authorsLike(q, limit, signal)).map((author) => {
    const { id, publications, match } = author;
    const legend = mayBeSeveral(author) ? SEVERAL_LEGEND : undefined;
    const suggestion = { value: id, label: nameIn(AUTHORS, author), match, legend };
    const facts = [id, author.organizations?.[0]?.name, counted(publications, "article")];
    return { ...suggestion, detail: [...facts, isNear(suggestion) && "similar name"].filter(Boolean).join(" · ") };
  });
}

/**
 * The categories whose id or name holds the text, and those that it names as their superdomain or else subdomain.
 * @param {string} q
 * @param {AbortSignal} [signal]
 */
export async function categoriesLike(q, signal) {
  /** @type {List<Category>} */
  const { results } = await get(api(["categories"], { q, limit: MOST_CATEGORIES }), signal);
  const [level] = /** @type {const} */ (["id", "superdomain", "subdomain"]).filter((level) =>
    results.some((one) => one[level]?.toLowerCase() === q.toLowerCase()),
  );
  const named = results.filter((one) => one[level]?.toLowerCase() === q.toLowerCase());
  return { results, named, spelling: named[0]?.[level] ?? q };
}

/** @type {Find} */
async function categories(q, limit, signal) {
  const { results, named, spelling } = await categoriesLike(q, signal);
  /** @type {Suggestion[]} */
  const found = results.map((category) => ({
    value: category.id,
    label: category.name ?? category.id,
    match: named.length === 1 && named[0] === category ? "exact" : matchOf(q, category.name),
    detail: counted(category.publications, "article"),
  }));
  const detail = `All its ${named.length} categories`;
  if (named.length > 1) found.unshift({ value: spelling, label: spelling, match: "exact", detail, isSeveral: true });
  return found.sort((a, b) => Number(b.match === "exact") - Number(a.match === "exact")).slice(0, limit);
}

/**
 * Those of a unit that a text may mean. With no text, the largest.
 * @param {Unit} unit
 * @param {Parameters<Find>} search
 * @returns {Promise<Suggestion[]>}
 */
export async function find(unit, ...search) {
  const [q, limit, signal] = search;
  if (unit === AUTHORS) return authors(...search);
  if (unit === ARTICLES) return findArticles(...search);
  if (unit === CATEGORIES && q) return categories(...search);
  const descendants = unit === ORGANIZATIONS ? presentScope().descendants : null;
  /** @type {List<Row>} */
  const { results } = await get(api([unit.name], { q, descendants, limit }), signal);
  return results.map((row) => {
    const [label, others] = [nameIn(unit, row), row.other_names ?? []];
    const isIn = (/** @type {string} */ name) => words(q).every((word) => words(name).join(" ").includes(word));
    const facts = [!isIn(label) && others.find(isIn), placeOf(row), counted(row.publications, "article")];
    return {
      value: row.id,
      label,
      match: matchOf(q, row.id, label, ...others),
      detail: facts.filter(Boolean).join(" · "),
    };
  });
}

/**
 * @param {NonNullable<Filter["values"]>} values
 * @param {string} q
 * @returns {Suggestion[]}
 */
export function valuesLike(values, q) {
  const typed = words(q).join(" ");
  return values
    .filter(({ id, name }) => id === q || words(name).join(" ").includes(typed))
    .map(({ id, name, articles }) => ({
      value: id,
      label: name,
      match: matchOf(q, id, name),
      detail: counted(articles, "article"),
    }));
}

/** @type {Find} */
export async function findArticles(q, limit, signal) {
  /** @type {List<Article>} */
  const { results } = await get(api(["articles"], { q, limit }), signal);
  return results.map((article) => {
    const { id, title, year, citations, retracted } = article;
    const facts = [retracted && "Retracted", year, hasCount(article) && counted(citations, "citation")];
    return { value: id, label: title || id, match: matchOf(q, title), detail: facts.filter(Boolean).join(" · ") };
  });
}
