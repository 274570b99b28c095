// Lists of articles.

import { get } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { hasCount, number, spelledOut } from "../lib/format.js";
import { href } from "../lib/route.js";
import { JOURNALS } from "../lib/units.js";
import { choice } from "./controls.js";
import { pager } from "./lists.js";
import { empty } from "./region.js";
import { AS_TABLE, source } from "./source.js";
import { unitLink } from "./unit-link.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { Article, List, SharedArticle } from "../lib/types.js" */

const NAMES_IN_A_LIST = 6;

/**
 * @param {Article} article
 * @param {number} most
 */
export function byline({ authors, byline_length }, most) {
  const names = authors.slice(0, most).map(({ id, name }) => h("a", { href: href("authors", id) }, name));
  const others = byline_length - names.length;
  return names.length > 0 && [joined(names, ", "), others > 0 && ` and ${number(others)} more`];
}

/** @param {Article[]} articles */
export function orderCaveat(articles) {
  const unordered = articles.some((article) => !article.byline_ordered && article.authors.length > 1);
  return unordered && h("p", { class: "aside" }, "Where the source gives no author order, names are in order of id.");
}

/** @param {string | null} [doi] */
export function doiLink(doi) {
  const resolver = doi && `https://doi.org/${doi.split("/").map(encodeURIComponent).join("/")}`;
  return doi && h("a", { href: resolver, rel: "noreferrer" }, doi);
}

export function retractedMark() {
  return h("strong", { class: "retracted" }, "Retracted");
}

/** @param {Article | SharedArticle} article */
export function articleItem(article) {
  /** @type {Child[]} */
  const facts = [article.year?.toString()];
  if ("authors" in article) {
    const { journal } = article;
    facts.push(article.genre && article.genre !== "article" && spelledOut(article.genre));
    facts.push(journal && unitLink(JOURNALS, journal));
    facts.push(byline(article, NAMES_IN_A_LIST));
  }
  const unit = article.citations === 1 ? " citation" : " citations";
  const count = hasCount(article)
    ? [number(article.citations), h("small", {}, unit)]
    : "citation_counts" in article && h("small", {}, "no count");
  return h(
    "li",
    {},
    h("a", { class: "title", href: href("articles", article.id) }, article.title || article.id),
    h("p", {}, article.retracted && [retractedMark(), " "], joined(facts, " · ")),
    h("span", { class: "cited" }, count),
  );
}

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
export async function articleList(address, signal) {
  /** @type {List<Article>} */
  const list = await get(address, signal);
  const items = h("ol", { class: "articles" });
  const more = pager({ list, address, signal }, items, articleItem);
  return [
    list.results.length > 0 ? [items, more] : empty("No article matches."),
    orderCaveat(list.results),
    source(address, AS_TABLE),
  ];
}

/** @param {Page} page */
export function articleOrder(page) {
  const best = page.section === "articles" ? "Best match" : "Most cited";
  const cited = page.section === "articles" && { citations: "Most cited" };
  return choice(page, "sort", "Order", { relevance: best, ...cited, year: "Newest", oldest: "Oldest", title: "Title" });
}
