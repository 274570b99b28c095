// A part of a view that loads, with its loading, empty and error states.

import { Problem } from "../lib/api.js";
import { fill, h, joined, set, uniqueId } from "../lib/dom.js";
import { href } from "../lib/route.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { AuthorName } from "../lib/types.js" */

/**
 * Loads again whenever the address changes. The old content stays, dimmed, until then, so the page does not jump.
 * @param {Page} page
 * @param {() => string} address
 * @param {(address: string, signal: AbortSignal) => Promise<Child>} load
 */
export function region(page, address, load) {
  const element = h("div", { class: "region" }, h("p", { class: "loading", role: "status" }, "Loading…"));
  let current = new AbortController();
  async function refresh() {
    current.abort();
    current = new AbortController();
    const signal = AbortSignal.any([current.signal, page.signal]);
    set(element, { "aria-busy": "true" });
    const content = await load(address(), signal).catch((error) => !signal.aborted && failure(error, refresh));
    if (!signal.aborted) fill(set(element, { "aria-busy": null }), content);
  }
  page.watch(address, refresh);
  return element;
}

/**
 * @param {unknown} error
 * @param {() => void} [retry]
 * @param {(author: AuthorName) => string} [suggest] Where a close match leads.
 */
export function failure(error, retry, suggest = ({ id }) => href("authors", id)) {
  if (!(error instanceof Problem)) reportError(error);
  const problem = error instanceof Problem ? error : new Problem({ detail: "The explorer could not show this." });
  // The question is sound, but the collection lacks the data for it.
  if (problem.status === 422) return set(empty(problem.message), { role: "status" });
  const lasting = new Map([
    [400, "That cannot be answered"],
    [404, "Not in this collection"],
  ]).get(problem.status);
  const matches = problem.suggestions.map((author) => [
    h("a", { href: suggest(author) }, author.name),
    " ",
    h("small", {}, author.id),
  ]);
  // The message ends by naming the same people, for clients that show nothing else.
  const message = matches.length > 0 ? problem.message.replace(/ Close matches: .*/s, "") : problem.message;
  return h(
    "div",
    { class: "failure", role: "alert" },
    h("strong", {}, lasting ?? "This did not load"),
    h("p", {}, message),
    matches.length > 0 && h("p", {}, "Did you mean ", joined(matches, ", "), "?"),
    !lasting && h("button", { onclick: retry }, "Try again"),
  );
}

/** @param {Child[]} message */
export function empty(...message) {
  return h("p", { class: "empty" }, message);
}

export function nothingLoaded() {
  const [load, demo] = ["lotka load FOLDER", "lotka serve --demo"].map((command) => h("code", {}, command));
  return empty("The collection is empty. Add articles with ", load, ", or try invented ones with ", demo, ".");
}

/** @param {Child[]} message */
export function note(...message) {
  return h("p", { class: "note" }, message);
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function section(title, ...content) {
  const id = uniqueId();
  return h("section", { "aria-labelledby": id }, h("h2", { id }, title), content);
}

/**
 * @param {Page} page
 * @param {string} kind
 * @param {string} title
 * @param {Child[]} about
 */
export function heading(page, kind, title, ...about) {
  page.entitle(title);
  return h("div", { class: "heading" }, h("p", { class: "kind" }, kind), h("h1", {}, title), h("p", {}, about));
}
