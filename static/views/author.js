// An author: who they are, and in one scope their figures, history, network, articles, co-authors, journals and partners.

import { api, get } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { AUTHORS, nameIn } from "../lib/units.js";
import { egoNetwork } from "../network/sections.js";
import { articleList, articleOrder } from "../parts/articles.js";
import { controls } from "../parts/controls.js";
import { hIndexHistory } from "../parts/history.js";
import { identity } from "../parts/identity.js";
import { namesakes } from "../parts/namesakes.js";
import { options } from "../parts/notices.js";
import { partners } from "../parts/partners.js";
import { journals, profile, subjectTable } from "../parts/profile.js";
import { heading, region, section } from "../parts/region.js";
import { standing } from "../parts/standing.js";
import { toWorkbench } from "../workbench/links.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Author, Named } from "../lib/types.js" */

/** @type {import("../parts/lists.js").Column<Named & {weight: number}>[]} */
const COAUTHORS = [
  { label: "Co-author", cell: ({ id, name }) => h("a", { href: href("authors", id) }, name) },
  { label: "Shared articles", class: "number", cell: ({ weight }) => number(weight) },
];

/** @param {Page} page */
export function authorView(page) {
  const { id } = page;
  const articles = () => api(["articles"], { author: id, ...page.scope, ...page.pick("sort"), limit: 10 });
  // Who the author is does not depend on the scope.
  return region(
    page,
    () => api(["authors", id]),
    async (address, signal) => {
      /** @type {[Author, unknown]} */
      const [author] = await Promise.all([get(address, signal), options]);
      if (page.moveTo(author.id)) return null;
      const name = nameIn(AUTHORS, author);
      const others = namesakes(page, author);
      const about = [
        h("code", {}, id),
        h("a", { href: href("compare", "", { unit: "authors", id }) }, "Compare with others"),
        h("a", { href: href("path", "", { from: id }) }, "Find a path to another author"),
      ];
      return [
        heading(page, "Author", name, joined(about, " · "), toWorkbench("authors", id, "Merge or split")),
        identity(author, others?.button),
        profile(page, AUTHORS, standing(page, { subject: author, address, signal })),
        h(
          "div",
          {},
          hIndexHistory(page),
          egoNetwork(page, name),
          section("Articles", controls(articleOrder(page)), region(page, articles, articleList)),
          h("div", { class: "halves" }, subjectTable(page, "coauthors", "Co-authors", COAUTHORS), journals(page)),
          partners(page, name),
        ),
        others?.element,
      ];
    },
  );
}
