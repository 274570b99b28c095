// What went wrong, in a visitor's words. The API's own are for programmers, and name parameters and routes.

/** @import { Problem } from "./api.js" */

/** @type {Record<string, string | undefined>} */
const BY_CODE = {
  unreachable: "The server cannot be reached.",
  explorer_failed: "The explorer could not show this.",
  unauthorized: "This server needs an API key.",
  loading: "The server is still loading the collection. This page will fill in when it has finished.",
  stale_cursor: "The collection has changed since this list began.",
  url_too_long: "That is too much text for one question.",
  rate_limited: "The server has had too many requests from you. Wait a moment.",
  overloaded: "The server is busy. Wait a moment.",
  database_unavailable: "The server cannot reach its database. Wait a moment.",
  deadline_exceeded: "The answer took too long. Narrow the years, or ask for less.",
  internal_error: "The server failed. Whoever runs it will find the cause in its log.",
  needs_links: "This figure needs citations, and this collection has none.",
  needs_byline_order: "The c-score needs the order of each article's authors, which this collection lacks.",
  needs_datasets: "The S-index needs datasets with authors, and this collection has none.",
};

/** What a code or a parameter says was looked for in vain. @type {Record<string, string | undefined>} */
const SOUGHT = {
  unknown_journal: "journal",
  unknown_category: "category",
  journal: "journal",
  category: "category",
  subdomain: "subdomain",
  type: "type of article",
};

/**
 * @param {Problem} problem
 * @param {{label: string, rule?: string}} [field] The one that holds the value at fault.
 */
export function explain(problem, field) {
  const { code, parameter, address, status } = problem;
  const [path, query] = address.split("?");
  const params = new URLSearchParams(query);
  const value = `“${params.get(parameter) ?? decodeURIComponent(path.split("/")[2] ?? "")}”`;
  const sought = SOUGHT[code] ?? SOUGHT[parameter];
  if (BY_CODE[code]) return BY_CODE[code];
  if (sought) return `No ${sought} in this collection is called ${value}.`;
  if (code === "unknown_article") return `No article in this collection has the DOI or id ${value}.`;
  if (code === "unknown_author") return unknownAuthor(problem, value);
  if (status !== 400) return `The server's answer (status ${status}) cannot be read.`;
  if (parameter === "q") return "Search for at least one word, and no more than a title has.";
  const [from, to] = [params.get("from_year"), params.get("to_year")];
  if (parameter === "from_year" && to && Number(from) > Number(to)) {
    return `The years run backwards, from ${from} to ${to}.`;
  }
  if (!field) return `The address holds ${value}, which cannot be used.`;
  return field.rule ? brokenRule(field.label, field.rule, value) : `“${field.label}” cannot be ${value}.`;
}

/**
 * @param {string} label
 * @param {string} rule Such as "a whole number".
 * @param {string} quoted
 */
export function brokenRule(label, rule, quoted) {
  return `“${label}” must be ${rule}, not ${quoted}.`;
}

/**
 * @param {Problem} problem
 * @param {string} quoted
 */
function unknownAuthor({ suggestions }, quoted) {
  const namesakes = suggestions.filter(({ name }) => `“${name}”`.toLowerCase() === quoted.toLowerCase());
  if (namesakes.length > 1) return `Several authors are called ${quoted}.`;
  return `No author in this collection has ${namesakes.length > 0 ? "the" : "the full name or"} id ${quoted}.`;
}
