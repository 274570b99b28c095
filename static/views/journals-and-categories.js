// Journals and categories: the list of each, and one of each.

import { api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { hubNetwork } from "../network/sections.js";
import { articleList, articleOrder } from "../parts/articles.js";
import { choice, controls, filterField } from "../parts/controls.js";
import { figures, table } from "../parts/lists.js";
import { ranking } from "../parts/ranking.js";
import { empty, heading, region, section } from "../parts/region.js";
import { AS_CSV, AS_JSON, source } from "../parts/source.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Category, Journal, List } from "../lib/types.js" */
/** @typedef {Category & Partial<Journal>} JournalOrCategory */
/** @typedef {{key: "articles" | "citations" | "avg_citations" | "snip", label: string, decimals: number}} Figure */
/** @typedef {{one: string, many: string, shown: Figure[]}} Kind */

/** @type {Figure[]} */
const TOTALS = [
  { key: "articles", label: "Articles", decimals: 0 },
  { key: "citations", label: "Citations", decimals: 0 },
  { key: "avg_citations", label: "Citations per article", decimals: 1 },
];
/** @type {Kind} */
const JOURNAL = { one: "Journal", many: "Journals", shown: [...TOTALS, { key: "snip", label: "SNIP", decimals: 2 }] };
/** @type {Kind} */
const CATEGORY = { one: "Category", many: "Categories", shown: TOTALS };

export const journalsView = listView.bind(null, JOURNAL);
export const categoriesView = listView.bind(null, CATEGORY);
export const journalView = detailView.bind(null, JOURNAL);
export const categoryView = detailView.bind(null, CATEGORY);

/**
 * @param {Kind} kind
 * @param {Page} page
 */
function listView({ one, many, shown }, page) {
  /** @returns {import("../parts/lists.js").Column<JournalOrCategory>[]} */
  const columns = () => [
    { label: one, cell: ({ id, title }) => h("a", { href: href(page.section, id) }, title ?? id) },
    ...shown.map(({ key, label, decimals }) => ({
      label,
      class: key === (page.get("sort") || "articles") ? "number chosen" : "number minor",
      cell: (/** @type {JournalOrCategory} */ item) => number(item[key], decimals),
    })),
  ];
  return [
    heading(page, "Collection", many),
    controls(
      filterField(page, "Filter"),
      choice(page, "sort", "Order", Object.fromEntries(shown.map(({ key, label }) => [key, label]))),
    ),
    region(
      page,
      () => api([page.section], { ...page.pick("q", "sort"), limit: 25 }),
      async (address, signal) => {
        /** @type {List<JournalOrCategory>} */
        const list = await get(address, signal);
        const nothing = `No ${one.toLowerCase()} matches.`;
        return [
          list.results.length > 0 ? table({ list, address, signal }, columns()) : empty(nothing),
          source(address, page.section, AS_CSV),
        ];
      },
    ),
  ];
}

/**
 * @param {Kind} kind
 * @param {Page} page
 */
function detailView({ one, shown }, page) {
  return region(
    page,
    () => api([page.section, page.id]),
    async (address, signal) => {
      /** @type {JournalOrCategory} */
      const item = await get(address, signal);
      if (page.moveTo(item.id)) return null;
      const scope = { [one.toLowerCase()]: item.id };
      const articles = () => api(["articles"], { ...scope, ...page.pick("sort"), limit: 10 });
      return [
        heading(page, one, item.title ?? item.id, item.title && h("code", {}, item.id)),
        figures(shown.map(({ key, label, decimals }) => ({ label, value: number(item[key], decimals) }))),
        source(address, item.id, AS_JSON),
        hubNetwork(page),
        ranking(page, () => scope, 10),
        section("Articles", controls(articleOrder(page)), region(page, articles, articleList)),
      ];
    },
  );
}
