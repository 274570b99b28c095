// The list of articles.

import { api } from "../lib/api.js";
import { articleList, articleOrder } from "../parts/articles.js";
import { controls, filterField, numberField } from "../parts/controls.js";
import { heading, region } from "../parts/region.js";
import { scopeFields, scopeOf } from "../parts/scope.js";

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
