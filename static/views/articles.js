// The list of articles.

import { api } from "../lib/api.js";
import { AUTHORS } from "../lib/units.js";
import { articleList, articleOrder } from "../parts/articles.js";
import { controls, filterField, numberField, textField } from "../parts/controls.js";
import { heading, region } from "../parts/region.js";
import { unitField } from "../parts/search.js";

/** @import { Page } from "../lib/route.js" */

/** @param {Page} page */
export function articlesView(page) {
  function address() {
    const [author, coauthor] = [page.get("author"), page.get("coauthor")].filter(Boolean);
    const filters = page.pick("q", "subdomain", "min_citations", "sort");
    return api(["articles"], { author, coauthor, ...filters, ...page.scope, limit: 20 });
  }
  return [
    heading(page, "Collection", "Articles"),
    controls(
      filterField(page, "Title or DOI"),
      unitField(page, AUTHORS, "author", "Author"),
      unitField(page, AUTHORS, "coauthor", "Together with"),
      textField(page, "subdomain", "Subdomain"),
      numberField(page, "min_citations", "Min. citations", { fallback: 0, min: 0 }),
      articleOrder(page),
    ),
    region(page, address, articleList),
  ];
}
