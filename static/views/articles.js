// The list of articles.

import { api } from "../lib/api.js";
import { later } from "../lib/dom.js";
import { spelledOut } from "../lib/format.js";
import { articleList, articleOrder } from "../parts/articles.js";
import { choice, controls, filterField, numberField, textField } from "../parts/controls.js";
import { options } from "../parts/notices.js";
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
      filterField(page, "Title or DOI"),
      textField(page, "subdomain", "Subdomain"),
      later(typeField(page)),
      numberField(page, "min_citations", "Min. citations", { fallback: 0, min: 0 }),
      articleOrder(page),
      scopeFields(page),
    ),
    region(page, address, articleList),
  ];
}

/** @param {Page} page */
async function typeField(page) {
  // One that only the address names is listed too, so that the field shows what is in force.
  const types = [...((await options)?.types ?? []), page.get("type")].filter(Boolean);
  const labels = Object.fromEntries(types.map((type) => [type, spelledOut(type)]));
  return types.length > 0 && choice(page, "type", "Type", { "": "Any", ...labels });
}
