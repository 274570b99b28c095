// One statistic: its heading, what is drawn from its list, and the request behind it.

import { WHOLE_PAGE, api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { asPictures } from "../parts/picture.js";
import { region, section } from "../parts/region.js";
import { AS_TABLE, source } from "../parts/source.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { List, Query } from "../lib/types.js" */

export const TABLE_PAGE = 10;

/**
 * @template {List<unknown>} Answer
 * @param {Page} page
 * @param {{title: string, route: string | string[], query?: () => Query, fields?: Child}} about
 *   A `route` is under `stats`, unless it is a list.
 * @param {(list: Answer, address: string, signal: AbortSignal) => Child | Promise<Child>} draw
 */
export function panel(page, { title, route, query, fields }, draw) {
  const path = typeof route === "string" ? ["stats", route] : route;
  const address = () => api(path, { ...page.scope, limit: WHOLE_PAGE, ...query?.() });
  const content = region(page, address, async (address, signal) => {
    const drawn = h("div", {}, await draw(await get(address, signal), address, signal));
    return [drawn, source(address, [...AS_TABLE, ...(drawn.querySelector(".plot") ? asPictures(page, title) : [])])];
  });
  return section(title, fields, content);
}

/** @param {Child[]} text */
export function caption(...text) {
  return h("p", { class: "caption" }, text);
}

/** @param {string} text */
export function strong(text) {
  return h("strong", {}, text);
}

/**
 * Such as " 3 articles have no year."
 * @param {number} articles
 * @param {string} what
 */
export function lacking(articles, what) {
  return articles > 0 && ` ${counted(articles, "article has", "articles have")} no ${what}.`;
}

/**
 * A table's cell: a count, after a bar that is divided into its parts.
 * @param {number[]} parts
 * @param {number} longest
 */
export function barred(parts, longest) {
  const pieces = parts.map((part) => {
    const piece = h("span");
    piece.style.width = `${(100 * part) / longest}%`;
    return piece;
  });
  return [h("span", { class: "bar" }, pieces), h("span", {}, number(parts.reduce((sum, part) => sum + part)))];
}
