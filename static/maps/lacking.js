// What to do when the articles lack what an analysis is made from.

import { h } from "../lib/dom.js";
import { href } from "../lib/route.js";
import { isNarrowed } from "../lib/scope.js";
import { empty } from "../parts/region.js";
import { ifWriter } from "../workbench/links.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */

/**
 * @param {Page} page
 * @param {string} what
 * @param {Child[]} advice
 */
export function lacks(page, what, ...advice) {
  return empty(h("strong", {}, what), " ", isNarrowed(page.scope) && "A wider scope may help. ", advice);
}

/** @param {Page} page */
export function noReferences(page, what = "None of these articles has references.") {
  return lacks(
    page,
    what,
    "Export them with their references: “Full Record and Cited References” in Web of Science, or “Include references” in Scopus. Then ",
    ifWriter(h("a", { href: href("workbench") }, "add the files"), ["run ", h("code", {}, "lotka load FILE")]),
    ".",
  );
}

/**
 * @param {Page} page
 * @param {string} what
 */
export function noKeywords(page, what) {
  /** @type {(unit: string, text: string) => Child} */
  const other = (unit, text) => h("a", { href: href("maps", "", { kind: "cooccurrence", unit }) }, text);
  return lacks(
    page,
    what,
    "Not every source gives keywords, but a map can also be made of ",
    page.get("unit") !== "index_terms" && [other("index_terms", "index terms"), " or of "],
    other("terms", "phrases of titles and abstracts"),
    ".",
  );
}
