// What a typed text may mean, and when that is sure enough to act on.

import { api, get } from "./api.js";
import { counted, words } from "./format.js";
import { NAME_ONLY, NAME_ONLY_LEGEND, mayBeSeveral } from "./identity.js";

/** @import { Article, Author, Category, Journal, List } from "./types.js" */
/**
 * @typedef {"exact" | "words" | "prefix" | "typo" | "initial"} Match As the API grades an author's name.
 * @typedef {{value: string, label: string, match?: Match, detail?: string, kind?: string, legend?: string}} Suggestion
 * @typedef {(text: string, signal: AbortSignal) => Promise<{found: Suggestion[], caveat?: string}>} Suggest
 * @typedef {(q: string, limit: number, signal: AbortSignal) => Promise<Suggestion[]>} Find
 */

/** The API refuses a longer name. */
const MOST_NAME_WORDS = 8;
const MOST_CATEGORIES = 1000;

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
function matchOf(q, ...names) {
  return names.some((name) => name && words(name).join(" ") === words(q).join(" ")) ? "exact" : "words";
}

/** @type {Find} */
async function authors(q, limit, signal) {
  if (words(q).length > MOST_NAME_WORDS) return [];
  /** @type {List<Author & {match: Match}> | null} */
  const list = await get(api(["authors"], { q, limit }), signal).catch((error) => {
    // The API counts the words of the Latin spelling, which may be more.
    if (error.parameter !== "q") throw error;
  });
  return (list?.results ?? []).map((author) => {
    const { id, name, publications, match } = author;
    const suggestion = { value: id, label: name, match, legend: mayBeSeveral(author) ? NAME_ONLY_LEGEND : undefined };
    const facts = [id, counted(publications, "article"), suggestion.legend && NAME_ONLY];
    return { ...suggestion, detail: [...facts, isNear(suggestion) && "similar name"].filter(Boolean).join(" · ") };
  });
}

/**
 * The categories whose id or name holds the text, and those that it names as their superdomain or else subdomain.
 * @param {string} q
 * @param {AbortSignal} signal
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
    detail: counted(category.articles, "article"),
  }));
  const detail = `All its ${named.length} categories`;
  if (named.length > 1) found.unshift({ value: spelling, label: spelling, match: "exact", detail });
  return found.sort((a, b) => Number(b.match === "exact") - Number(a.match === "exact")).slice(0, limit);
}

/** @type {Find} */
async function journals(q, limit, signal) {
  /** @type {List<Journal>} */
  const { results } = await get(api(["journals"], { q, limit }), signal);
  return results.map(({ id, title, articles }) => ({
    value: id,
    label: title,
    match: matchOf(q, id, title),
    detail: counted(articles, "article"),
  }));
}

/** @type {Find} */
async function articles(q, limit, signal) {
  /** @type {List<Article>} */
  const { results } = await get(api(["articles"], { q, limit }), signal);
  return results.map(({ id, title, year, citations, retracted }) => ({
    value: id,
    label: title || id,
    match: matchOf(q, title),
    detail: [retracted && "Retracted", year, counted(citations, "citation")].filter(Boolean).join(" · "),
  }));
}

export const FIND = { authors, categories, journals, articles };
