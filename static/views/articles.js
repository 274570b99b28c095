// The list of articles, and one article.

import { api, get } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { articleList, articleOrder, byline } from "../parts/articles.js";
import { controls, filterField, numberField } from "../parts/controls.js";
import { heading, region } from "../parts/region.js";
import { scopeFields, scopeOf } from "../parts/scope.js";
import { AS_JSON, source } from "../parts/source.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */

/** @param {Page} page */
export function articlesView(page) {
  const address = () => api(["articles"], { ...page.pick("q", "min_citations", "sort"), ...scopeOf(page), limit: 20 });
  return [
    heading(page, "Collection", "Articles"),
    controls(
      filterField(page, "Words of the title"),
      numberField(page, "min_citations", "Min. citations", { fallback: 0, min: 0 }),
      articleOrder(page),
      scopeFields(page),
    ),
    region(page, address, articleList),
  ];
}

/** @param {Page} page */
export function articleView(page) {
  return region(
    page,
    () => api(["articles", page.id]),
    async (address, signal) => {
      /** @type {import("../lib/types.js").Article} */
      const article = await get(address, signal);
      const { doi, journal, categories } = article;
      const resolver = doi && `https://doi.org/${doi.split("/").map(encodeURIComponent).join("/")}`;
      const filed = categories.map((id) => h("a", { href: href("categories", id) }, id));
      /** @type {[string, Child][]} */
      const facts = [
        [article.byline_ordered ? "Authors" : "Authors (order unknown)", byline(article, Infinity)],
        ["Citations", number(article.citations)],
        ["Year", article.year?.toString()],
        ["Journal", journal && h("a", { href: href("journals", journal.id) }, journal.title)],
        ["Categories", filed.length > 0 && joined(filed, ", ")],
        ["Type", article.type],
        ["DOI", doi && h("a", { href: resolver, rel: "noreferrer" }, doi)],
      ];
      return [
        heading(page, "Article", article.title || article.id, h("code", {}, article.id)),
        h(
          "dl",
          { class: "facts" },
          facts.map(([term, value]) => value && [h("dt", {}, term), h("dd", {}, value)]),
        ),
        source(address, "article", AS_JSON),
      ];
    },
  );
}
