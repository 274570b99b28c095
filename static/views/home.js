// The collection at a glance, search, and the top authors.

import { h, later } from "../lib/dom.js";
import { number, timespan } from "../lib/format.js";
import { href } from "../lib/route.js";
import { figures } from "../parts/lists.js";
import { overview } from "../parts/overview.js";
import { search } from "../parts/search.js";
import { topOfEither } from "../parts/world-ranking.js";
import { aboutWorld } from "../parts/world.js";

/** @import { Overview } from "../lib/types.js" */

/** @param {import("../lib/route.js").Page} page */
export function homeView(page) {
  return [
    h("div", { class: "heading hero" }, h("h1", {}, "Who writes what, and with whom"), search()),
    later(aboutWorld()),
    overview(page, () => page.scope, glance),
    topOfEither(page, 20),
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
