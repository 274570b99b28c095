// The collection at a glance, search, and the top authors.

import { api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { number, timespan } from "../lib/format.js";
import { href } from "../lib/route.js";
import { figures } from "../parts/lists.js";
import { ranking } from "../parts/ranking.js";
import { nothingLoaded, region } from "../parts/region.js";
import { scopeFields } from "../parts/scope.js";
import { search } from "../parts/search.js";
import { AS_JSON, source } from "../parts/source.js";

/** @import { Overview } from "../lib/types.js" */

/** @param {import("../lib/route.js").Page} page */
export function homeView(page) {
  return [
    h("div", { class: "heading hero" }, h("h1", {}, "Who writes what, and with whom"), search()),
    region(
      page,
      () => api(["stats", "overview"]),
      async (address, signal) => {
        /** @type {Overview} */
        const overview = await get(address, signal);
        if (overview.articles === 0) return nothingLoaded();
        return [glance(overview), source(address, AS_JSON), ranking(page, 20, scopeFields(page))];
      },
    ),
  ];
}

/** @param {Overview} overview */
function glance({ articles, authors, citations, journals, categories, first_year: first, last_year: last }) {
  return figures([
    { label: h("a", { href: href("articles") }, "Articles"), value: number(articles) },
    { label: "Authors", value: number(authors) },
    { label: "Citations", value: number(citations) },
    { label: h("a", { href: href("journals") }, "Journals"), value: number(journals) },
    { label: h("a", { href: href("categories") }, "Categories"), value: number(categories) },
    { label: "Years", value: timespan(first, last) },
  ]);
}
