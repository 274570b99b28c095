// Journals and categories: the list of each, and one of each.

import { api, get } from "../lib/api.js";
import { h, joined, later } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { categoriesLike } from "../lib/suggestions.js";
import { hubNetwork } from "../network/sections.js";
import { articleList, articleOrder } from "../parts/articles.js";
import { choice, controls, filterField } from "../parts/controls.js";
import { figures, table } from "../parts/lists.js";
import { hasCitations } from "../parts/notices.js";
import { ranking } from "../parts/ranking.js";
import { empty, heading, region, section } from "../parts/region.js";
import { describeScope, isNarrowed, scopeFields, scopeOf, scopedHref } from "../parts/scope.js";
import { AS_CSV, AS_JSON, source } from "../parts/source.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { Category, Journal, List, Overview } from "../lib/types.js" */
/** @typedef {Partial<Category & Journal> & {id: string}} JournalOrCategory */
/** @typedef {{key: "articles" | "citations" | "avg_citations" | "snip", label: string, decimals: number}} Figure */
/** @typedef {{name: string, kind: string, about: Child, id: string, snip?: number | null, isSeveral?: true}} Subject */

/** @type {Figure[]} */
const TOTALS = [
  { key: "articles", label: "Articles", decimals: 0 },
  { key: "citations", label: "Citations", decimals: 0 },
  { key: "avg_citations", label: "Citations per article", decimals: 1 },
];
/** @type {Figure} */
const SNIP = { key: "snip", label: "SNIP", decimals: 2 };

/** The figures that the collection has the data for. @param {boolean} hasSnip */
async function offered(hasSnip) {
  return [...((await hasCitations) ? TOTALS : TOTALS.slice(0, 1)), ...(hasSnip ? [SNIP] : [])];
}

/** @param {Page} page */
export function journalsView(page) {
  const hasSnip = get(api(["journals"], { sort: "snip", limit: 1 }), page.signal).then(
    ({ results }) => results[0]?.snip != null,
    () => true,
  );
  return listView(page, "Journal", "Journals", hasSnip.then(offered));
}

/** @param {Page} page */
export function categoriesView(page) {
  return listView(page, "Category", "Categories", offered(false));
}

/**
 * @param {Page} page
 * @param {string} one
 * @param {string} many
 * @param {Promise<Figure[]>} shown
 */
function listView(page, one, many, shown) {
  /** @returns {Promise<import("../parts/lists.js").Column<JournalOrCategory>[]>} */
  const columns = async () => [
    { label: one, cell: ({ id, title, name }) => h("a", { href: href(page.section, id) }, title ?? name ?? id) },
    ...(await shown).map(({ key, label, decimals }) => ({
      label,
      class: key === (page.get("sort") || "articles") ? "number chosen" : "number minor",
      cell: (/** @type {JournalOrCategory} */ item) => number(item[key], decimals),
    })),
  ];
  const orders = shown.then((all) => Object.fromEntries(all.map(({ key, label }) => [key, label])));
  return [
    heading(page, "Collection", many),
    controls(filterField(page, "Filter"), later(orders.then((labels) => choice(page, "sort", "Order", labels)))),
    region(
      page,
      () => api([page.section], { ...page.pick("q", "sort"), limit: 25 }),
      async (address, signal) => {
        /** @type {List<JournalOrCategory>} */
        const list = await get(address, signal);
        const nothing = `No ${one.toLowerCase()} matches.`;
        return [
          list.results.length > 0 ? table({ list, address, signal }, await columns()) : empty(nothing),
          source(address, AS_CSV),
        ];
      },
    ),
  ];
}

/**
 * The subject of a page whose name stands for several journals or categories.
 * @param {Page} page
 * @param {string} kind
 * @param {string} name
 * @param {JournalOrCategory[]} members
 * @returns {Subject}
 */
function together(page, kind, name, members) {
  const links = members.map(({ id, name }) =>
    h("a", { href: scopedHref(page.section, id, scopeOf(page)) }, name ?? id),
  );
  const about = h("details", {}, h("summary", {}, `${members.length} ${page.section}`), joined(links, "; "));
  return { kind, id: name, name, about, isSeveral: true };
}

/** @param {Page} page */
export function journalView(page) {
  return detailView(page, async (address, signal) => {
    try {
      /** @type {Journal} */
      const { id, title, snip } = await get(address, signal);
      return { kind: "Journal", id, name: title, about: h("code", {}, id), snip };
    } catch (error) {
      /** @type {List<Journal>} */
      const { results } = await get(api(["journals"], { q: page.id }), signal);
      const named = results.filter(({ title }) => title.toLowerCase() === page.id.toLowerCase());
      if (named.length < 2) throw error;
      return together(page, "Journals of one title", page.id, named);
    }
  });
}

/** @param {Page} page */
export function categoryView(page) {
  return detailView(page, async (address, signal) => {
    const { named, spelling } = await categoriesLike(page.id, signal);
    if (named.length > 1)
      return together(page, named[0].superdomain === spelling ? "Superdomain" : "Subdomain", spelling, named);
    /** @type {Category} */
    const { id, name } = await get(address, signal);
    return { kind: "Category", id, name: name ?? id, about: name && h("code", {}, id) };
  });
}

/**
 * @param {Page} page
 * @param {(address: string, signal: AbortSignal) => Promise<Subject>} find
 */
function detailView(page, find) {
  const articles = () => api(["articles"], { ...scopeOf(page), ...page.pick("sort"), limit: 10 });
  return region(
    page,
    () => api([page.section, page.id]),
    async (address, signal) => {
      const subject = await find(address, signal);
      if (page.moveTo(subject.id)) return null;
      return [
        h(
          "div",
          { class: "heading-with-controls" },
          heading(page, subject.kind, subject.name, subject.about),
          controls(scopeFields(page)),
        ),
        totals(page, subject),
        hubNetwork(page),
        ranking(page, 10),
        section("Articles", controls(articleOrder(page)), region(page, articles, articleList)),
      ];
    },
  );
}

/**
 * @param {Page} page
 * @param {Subject} subject
 */
function totals(page, { snip, isSeveral }) {
  // A single one has stored totals, which cost less.
  const isStored = () => !isNarrowed(page) && !isSeveral;
  const address = () => (isStored() ? api([page.section, page.id]) : api(["stats", "overview"], scopeOf(page)));
  return region(page, address, async (address, signal) => {
    /** @type {[Pick<Overview, "articles" | "citations" | "avg_citations">, string | false]} */
    const [counts, scope] = await Promise.all([
      get(address, signal),
      isNarrowed(page) && describeScope(scopeOf(page), signal),
    ]);
    const values = { ...counts, snip };
    const shown = await offered(snip != null);
    return [
      scope && h("p", { class: "caption" }, "The totals count ", h("strong", {}, scope), "."),
      figures(shown.map(({ key, label, decimals }) => ({ label, value: number(values[key], decimals) }))),
      source(address, AS_JSON),
    ];
  });
}
