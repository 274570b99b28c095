// What a work cites, and what cites it.

import { api } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { isNarrowed } from "../lib/scope.js";
import { articleItem, orderCaveat } from "./articles.js";
import { pager } from "./lists.js";
import { empty, section } from "./region.js";
import { AS_TABLE, source } from "./source.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Article, Citations, LinkList, LinkedWork } from "../lib/types.js" */

/**
 * @param {Citations} citations
 * @param {Child} written Its references as its source gives them, if it does.
 * @param {import("../lib/scope.js").Scope} scope
 * @param {AbortSignal} signal
 */
export function linkLists({ id, work, references, cited_by, note }, written, scope, signal) {
  if (!written && note && references.count + cited_by.count === 0)
    return section("References and citations", empty(note));
  const narrowed = isNarrowed(scope) && "Only articles in the scope are listed.";
  const referencesAbout = {
    address: api(["articles"], { referenced_by: id, ...scope }),
    none: `No stored link leads from this work${narrowed ? " into the scope" : ""}.`,
    caveat: narrowed || (work.in_collection && unlistedReferences(work, references)),
  };
  const citedByAbout = {
    address: api(["articles"], { citing: id, ...scope }),
    none: `No stored link leads to this work${narrowed ? " from the scope" : ""}.`,
    caveat: narrowed || (note ?? (work.in_collection && differingCount(work, cited_by))),
  };
  const linked = linkList(references, referencesAbout, signal);
  const folded =
    references.count > 0 &&
    h(
      "details",
      { class: "folded" },
      h("summary", {}, narrowed ? "Those in the scope" : "Those that are citation links"),
      linked,
    );
  return h(
    "div",
    { class: "halves" },
    section("References", written ? [written, folded] : linked),
    section("Cited by", linkList(cited_by, citedByAbout, signal)),
  );
}

/**
 * @param {Article} article
 * @param {LinkList} references
 */
function unlistedReferences({ reference_count: given }, { count }) {
  return given > count && `Its sources give ${counted(given, "reference")}; those with no identifier are not listed.`;
}

/**
 * @param {Article} article
 * @param {LinkList} citedBy
 */
function differingCount({ citations, citation_counts }, { count }) {
  const reported = Object.keys(citation_counts).length > 0;
  const caveat = `The figure of ${counted(citations, "citation")} is a source's count; only stored links are listed.`;
  return reported && citations !== count && caveat;
}

/** @param {LinkList} list */
function totals({ count, unmatched_count: outside }) {
  const share = outside > 0 ? number(outside) : "none";
  return [h("strong", {}, counted(count, "work")), `, ${share} outside the collection.`];
}

/**
 * @param {LinkList} list
 * @param {{address: string, none: string, caveat: string | false}} about
 * @param {AbortSignal} signal
 * @returns {Child}
 */
function linkList(list, { address, none, caveat }, signal) {
  if (list.count === 0) return empty(joined([none, caveat], " "));
  const items = h("ol", { class: "articles" });
  return [
    h("p", { class: "caption" }, joined([totals(list), caveat], " ")),
    items,
    pager(asPages(list, signal), items, linkedItem),
    orderCaveat(list.results.filter((work) => work.in_collection)),
    source(address, AS_TABLE),
  ];
}

/**
 * The start of a list as the first page of the route that `next` names.
 * @param {LinkList} list
 * @param {AbortSignal} signal
 */
function asPages({ results, count, next }, signal) {
  // Made relative, or it would leave a proxy's path prefix.
  const address = next?.replace(/^\//, "") ?? "";
  const next_cursor = new URLSearchParams(address.split("?")[1]).get("cursor");
  return { list: { results, meta: { count, next_cursor } }, address, signal };
}

/** @param {LinkedWork} work */
function linkedItem(work) {
  if (work.in_collection) return articleItem(work);
  return h(
    "li",
    {},
    h("a", { class: "title outside", href: href("articles", work.id) }, work.id),
    h("p", {}, joined([work.year?.toString(), "Outside the collection"], " · ")),
  );
}
