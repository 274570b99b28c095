// An author: who they are, and in one scope their figures, history, network, articles, co-authors and journals.

import { api, get } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { egoNetwork } from "../network/sections.js";
import { articleList, articleOrder } from "../parts/articles.js";
import { controls } from "../parts/controls.js";
import { hIndexHistory } from "../parts/history.js";
import { identity } from "../parts/identity.js";
import { figures, table } from "../parts/lists.js";
import { namesakes } from "../parts/namesakes.js";
import { hasCitations, offeredMetrics } from "../parts/notices.js";
import { asPictures } from "../parts/picture.js";
import { empty, heading, region, section } from "../parts/region.js";
import { describeBasis, journalLink, scopeFields, scopeOf } from "../parts/scope.js";
import { AS_CSV, AS_JSON, source } from "../parts/source.js";
import { yearChart } from "../parts/years.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { Author, AuthorName, BestYear, JournalName, List, Query, Year } from "../lib/types.js" */
/** @import { Column } from "../parts/lists.js" */

const MOST_TIES_NAMED = 3;

/** @param {Page} page */
export function authorView(page) {
  const { id } = page;
  const articles = () => api(["articles"], { author: id, ...scopeOf(page), ...page.pick("sort"), limit: 10 });
  // The name is asked for with no scope, so that a bad scope leaves the fields that can mend it.
  return region(
    page,
    () => api(["authors", id]),
    async (address, signal) => {
      /** @type {Author} */
      const author = await get(address, signal);
      if (page.moveTo(author.id)) return null;
      const others = namesakes(page, author);
      return [
        h(
          "div",
          { class: "heading-with-controls" },
          heading(
            page,
            "Author",
            author.name,
            h("code", {}, id),
            " · ",
            h("a", { href: href("path", "", { from: id }) }, "Find a path to another author"),
          ),
          controls(scopeFields(page)),
        ),
        identity(author, others?.button),
        profile(page),
        hIndexHistory(page),
        egoNetwork(page),
        section("Articles", controls(articleOrder(page)), region(page, articles, articleList)),
        h("div", { class: "halves" }, coauthors(page), journals(page)),
        others?.element,
      ];
    },
  );
}

/** @param {Page} page */
function profile(page) {
  return region(
    page,
    () => api(["authors", page.id], scopeOf(page)),
    async (address, signal) => {
      const yearsAddress = api(["authors", page.id, "years"], { ...scopeOf(page), limit: 1000 });
      /** @type {[Author, List<Year>, string]} */
      const [author, years, scope] = await Promise.all([
        get(address, signal),
        get(yearsAddress, signal),
        describeBasis(scopeOf(page), signal),
      ]);
      if (author.publications === 0) return empty(`${author.name} has no ${scope}.`);
      const [offered, cited] = await Promise.all([offeredMetrics, hasCitations]);
      // A figure that needs data which the collection lacks is left out. The m-index only needs another year.
      const known = offered.filter(({ key }) => author[key] !== null || key === "m_index");
      const metrics = known.map(({ key, label, decimals, meaning }) => ({
        label: key === "m_index" ? `${label} in ${author.as_of}` : label,
        value: number(author[key], decimals),
        detail: author.ranks[key] === null ? "not ranked" : `rank ${number(author.ranks[key])}`,
        hint: meaning,
      }));
      return [
        h("p", { class: "caption" }, "Figures and ranks count ", h("strong", {}, scope), ". Ties share a rank."),
        figures(metrics),
        source(address, AS_JSON),
        section(
          "Career",
          h(
            "div",
            { class: "career" },
            years.results.length > 0
              ? yearChart(years.results, author, cited)
              : empty("None of these articles has a year."),
            highlights(author, cited, scopeOf(page)),
          ),
          source(yearsAddress, [...AS_CSV, ...(years.results.length > 0 ? asPictures(page, "Career") : [])]),
        ),
      ];
    },
  );
}

/**
 * @param {Author} author
 * @param {boolean} cited Whether the collection has citations.
 * @param {Query} scope
 */
function highlights(author, cited, scope) {
  const { top_journal: journal, most_productive_year: productive, most_influential_year: influential } = author;
  const link = (/** @type {JournalName} */ one) => journalLink(one, scope);
  /** @type {(label: string, kind: string, value: Child, detail?: string | null, ties?: Child[]) => Child} */
  const item = (label, kind, value, detail, ties = []) =>
    h(
      "div",
      { class: kind },
      h("dt", {}, label),
      h("dd", { class: "value" }, value ?? "None known"),
      h(
        "dd",
        {},
        detail,
        ties.length > 0 && ["; tied with ", joined(ties.slice(0, MOST_TIES_NAMED), ", ")],
        ties.length > MOST_TIES_NAMED && ` and ${ties.length - MOST_TIES_NAMED} more`,
      ),
    );
  /** @type {(label: string, kind: string, best: BestYear | null, detail: string | null) => Child} */
  const year = (label, kind, best, detail) =>
    item(label, kind, best?.year.toString(), detail, best?.tied_with.map(String));
  const mean =
    influential &&
    `${number(influential.avg_citations, 1)} citations per article, over ${counted(influential.publications, "article")}`;
  const share = journal && `${counted(journal.publications, "article")}, ${number(100 * journal.share)}% of all`;
  return h(
    "dl",
    { class: "highlights" },
    year("Most productive year", "publications", productive, productive && counted(productive.publications, "article")),
    cited && author.citations > 0 && year("Most influential year", "avg_citations", influential, mean),
    item("Top journal", "top-journal", journal && link(journal), share, journal?.tied_with.map(link)),
  );
}

/**
 * @template Item
 * @param {Page} page
 * @param {string} name The list's route under the author's.
 * @param {string} title
 * @param {Column<Item>[]} columns
 */
function authorTable(page, name, title, columns) {
  const address = () => api(["authors", page.id, name], { ...scopeOf(page), limit: 10 });
  const content = region(page, address, async (address, signal) => {
    /** @type {List<Item>} */
    const list = await get(address, signal);
    return [
      list.results.length > 0 ? table({ list, address, signal }, columns) : empty(`No ${title.toLowerCase()} to list.`),
      source(address, AS_CSV),
    ];
  });
  return section(title, content);
}

/** @param {Page} page */
function coauthors(page) {
  /** @type {Column<AuthorName & {weight: number}>[]} */
  const columns = [
    { label: "Co-author", cell: ({ id, name }) => h("a", { href: href("authors", id, scopeOf(page)) }, name) },
    { label: "Shared articles", class: "number", cell: ({ weight }) => number(weight) },
  ];
  return authorTable(page, "coauthors", "Co-authors", columns);
}

/** @param {Page} page */
function journals(page) {
  /** @type {Column<JournalName & {publications: number, citations: number}>[]} */
  const columns = [
    { label: "Journal", cell: (journal) => journalLink(journal, scopeOf(page)) },
    { label: "Articles", class: "number", cell: ({ publications }) => number(publications) },
    { label: "Citations", class: "number", cell: ({ citations }) => number(citations) },
  ];
  return authorTable(page, "journals", "Journals", columns);
}
