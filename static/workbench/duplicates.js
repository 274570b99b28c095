// Records that may be one work, and articles that may be two.

import { api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { originName } from "../lib/sources.js";
import { ARTICLES } from "../lib/units.js";
import { choice, controls } from "../parts/controls.js";
import { pager } from "../parts/lists.js";
import { empty, region, section } from "../parts/region.js";
import { AS_TABLE, source } from "../parts/source.js";
import { caption } from "../statistics/panel.js";
import { MARKED, sideBySide } from "./evidence.js";
import { chosenOrDoubts, pairFields } from "./pair.js";
import { changeButton, decision } from "./requests.js";

/** @import { Page } from "../lib/route.js" */
/** @import { List } from "../lib/types.js" */
/**
 * @typedef {Record<"title" | "journal" | "volume" | "first_page" | "doi", string | null> & {
 *   id: string, article: string, origin: string, year: number | null, authors: string[] | null, citations: number | null,
 * }} SourceRecord
 * @typedef {{reason: string, records: SourceRecord[]}} Pair
 */

const KINDS = {
  all: "All doubts",
  duplicate: "Two articles that may be one work",
  merged_by_title: "Records that were merged by title",
};

/** @param {Page} page */
export function duplicatesPart(page) {
  const list = region(page, () => api(["article-doubts"], { ...page.pick("kind"), limit: 10 }), doubtList);
  return [
    caption("Choose one article to part its records, or two to merge them. Or work through the doubts."),
    pairFields(page, ARTICLES),
    chosenOrDoubts(page, (ids, signal) => chosenArticles(page, ids, signal), [
      controls(choice(page, "kind", "Show", KINDS)),
      list,
    ]),
  ];
}

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function doubtList(address, signal) {
  /** @type {List<Pair>} */
  const list = await get(address, signal);
  if (list.results.length === 0) return empty("No such pair is left to decide.");
  const items = h("ol", { class: "cases" });
  return [
    caption(`${counted(list.meta.count, "pair")}. A pair leaves the list once you decide, either way. ${MARKED}`),
    items,
    pager({ list, address, signal }, items, (pair) => pairItem(pair)),
    source(address, AS_TABLE),
  ];
}

/**
 * @param {Page} page
 * @param {string[]} ids
 * @param {AbortSignal} signal
 */
async function chosenArticles(page, ids, signal) {
  /** @type {SourceRecord[][]} */
  const each = await Promise.all(ids.map(async (id) => (await get(api(["article-records", id]), signal)).results));
  const [[first, ...rest], others] = each;
  if (others && others[0].article !== first.article) {
    const leave = () => page.set({ and: null }, "replaceState");
    const item = pairItem({ reason: "", records: [first, others[0]] }, leave);
    return section("Are these one work?", caption(MARKED), h("ul", { class: "cases" }, item));
  }
  if (rest.length === 0) return empty("This article is a single record, so there is nothing to part.");
  const items = rest.map((other) => pairItem({ reason: "", records: [first, other] }));
  return section(
    "Are these one work?",
    caption(`This article is made of ${number(rest.length + 1)} records. ${MARKED}`),
    h("ul", { class: "cases" }, items),
  );
}

/**
 * @param {Pair} pair
 * @param {() => void} [leave]
 */
function pairItem({ reason, records }, leave) {
  const ids = { article: records[0].id, other: records[1].id };
  const isOne = records[0].article === records[1].article;
  const one = decision(
    "These are one work",
    { action: "merge_articles", ...ids },
    `They ${isOne ? "stay" : "are now"} one article.`,
  );
  const two = decision(
    "These are not one work",
    { action: "split_articles", ...ids },
    `They ${isOne ? "are now" : "stay"} two articles.`,
  );
  return h(
    "li",
    { "data-resume": true },
    reason && h("p", {}, reason),
    sideBySide(
      records,
      ({ id, article, origin }) => [
        h("a", { href: href("articles", article) }, `From ${originName(origin)}`),
        " ",
        h("small", {}, id),
      ],
      [
        ["Title", (record) => record.title],
        ["Authors", (record) => record.authors],
        ["Year", (record) => record.year],
        ["Journal", (record) => record.journal],
        ["Volume", (record) => record.volume],
        ["First page", (record) => record.first_page],
        ["DOI", (record) => record.doi],
      ],
      [["Citations", (record) => number(record.citations)]],
    ),
    h(
      "div",
      { class: "buttons" },
      changeButton("These are one work", { ...one, leave }),
      changeButton("These are not", two),
    ),
  );
}
