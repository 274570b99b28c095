// The list of articles.

import { api } from "../lib/api.js";
import { articleList, articleOrder } from "../parts/articles.js";
import { controls, filterField, numberField, textField } from "../parts/controls.js";
import { heading, region } from "../parts/region.js";
import { scopeFields, scopeOf } from "../parts/scope.js";

/** @import { Page } from "../lib/route.js" */

/** @param {Page} page */
export function articlesView(page) {
  const filters = () => page.pick("q", "subdomain", "type", "min_citations", "sort");
  const address = () => api(["articles"], { ...filters(), ...scopeOf(page), limit: 20 });
  return [
    heading(page, "Collection", "Articles"),
    controls(
      filterField(page, "Words of the title"),
      textField(page, "subdomain", "Subdomain"),
      textField(page, "type", "Type"),
      numberField(page, "min_citations", "Min. citations", { fallback: 0, min: 0 }),
      articleOrder(page),
      scopeFields(page),
    ),
    region(page, address, articleList),
  ];
}
