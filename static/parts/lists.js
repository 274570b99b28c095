// Tables, rows of figures, lists of facts, and paging by cursor.

import { Problem, WHOLE_PAGE, get, withQuery } from "../lib/api.js";
import { fill, h, set } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { reload } from "../lib/key.js";
import { formerRows } from "../lib/place.js";
import { failure, tidyFailures } from "./failure.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { List } from "../lib/types.js" */

/**
 * A list's first page, and how to get the next.
 * @template Item
 * @typedef {{list: List<Item>, address: string, signal: AbortSignal}} Pages
 */

/**
 * A `minor` column is hidden on a phone.
 * @template Item
 * @typedef {{label: string, cell: (item: Item) => Child, class?: string, hint?: string}} Column
 */

const UNFOLDED = 4;
const FOLDED_PAGE = 50;

/**
 * Fills `container` with the first page, and gives the line that adds the next.
 * @template Item
 * @param {Pages<Item>} pages
 * @param {HTMLElement} container
 * @param {(item: Item) => HTMLElement} render
 */
export function pager({ list, address, signal }, container, render) {
  const footer = h("div", { class: "pager" });
  const wanted = formerRows(address);
  set(container, { "data-list": address });

  /** @param {List<Item>} page */
  function add({ results, meta }) {
    const rows = results.map(render);
    container.append(...rows);
    const [cursor, shown] = [meta.next_cursor, container.childElementCount];
    fill(
      set(footer, { "aria-busy": null }),
      h("span", {}, `Showing ${number(shown)} of ${number(meta.count)}`),
      cursor && h("button", { onclick: () => more({ cursor }) }, "Show more"),
    );
    if (cursor && shown < wanted) more({ cursor, limit: Math.min(wanted - shown, WHOLE_PAGE) });
    return rows;
  }

  /** @param {{cursor: string, limit?: number}} query It has a limit if it is for rows that Back brings back. */
  async function more(query) {
    if (footer.ariaBusy) return;
    set(footer, { "aria-busy": "true" });
    try {
      const [first] = add(await get(withQuery(address, query), signal));
      if (!query.limit) first?.querySelector("a")?.focus({ preventScroll: true });
    } catch (error) {
      if (signal.aborted) return;
      const stale = error instanceof Problem && error.code === "stale_cursor";
      const retry = () => (stale ? reload() : more(query));
      fill(set(footer, { "aria-busy": null }), failure(error, retry));
      tidyFailures();
    }
  }

  add(list);
  footer.hidden = !list.meta.next_cursor;
  return footer;
}

/**
 * @template Item
 * @param {Pages<Item>} pages
 * @param {Column<Item>[]} columns
 */
export function table(pages, columns) {
  const body = h("tbody");
  return [h("table", {}, head(columns), body), pager(pages, body, (item) => row(item, columns))];
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {Column<Item>[]} columns
 */
export function plainTable(items, columns) {
  const rows = items.map((item) => row(item, columns));
  return h("table", {}, head(columns), h("tbody", {}, rows));
}

/**
 * A table that keeps all its columns, and scrolls sideways if it must.
 * @template Item
 * @param {string} label
 * @param {Item[]} items
 * @param {Column<Item>[]} columns
 */
export function wideTable(label, items, columns) {
  const frame = { class: "wide-table", role: "group", "aria-label": label, tabindex: 0 };
  return h("div", frame, plainTable(items, columns));
}

/**
 * A wide table that is made once it is unfolded, some rows at a time.
 * @template Item
 * @param {string} label
 * @param {Item[]} items
 * @param {Column<Item>[]} columns
 */
export function foldedTable(label, items, columns) {
  const [frame, footer] = [wideTable(label, [], columns), h("div", { class: "pager" })];
  const body = /** @type {HTMLElement} */ (frame.querySelector("tbody"));
  function more() {
    const from = body.childElementCount;
    const rows = items.slice(from, from + FOLDED_PAGE).map((item) => row(item, columns));
    body.append(...rows);
    const shown = from + rows.length;
    const button = shown < items.length && h("button", { onclick: more }, "Show more");
    fill(footer, (from > 0 || button) && h("span", {}, `Showing ${number(shown)} of ${number(items.length)}`), button);
    if (from > 0)
      /** @type {HTMLElement} */ (rows[0].querySelector("a, button") ?? frame).focus({ preventScroll: true });
  }
  const details = h("details", { class: "folded" }, h("summary", {}, label), frame, footer);
  details.addEventListener("toggle", more, { once: true });
  return details;
}

/** @param {Column<never>[]} columns */
function head(columns) {
  const cells = columns.map(({ label, hint, class: kind }) =>
    h("th", { scope: "col", class: kind, title: hint }, h("span", {}, label)),
  );
  return h("thead", {}, h("tr", {}, cells));
}

/**
 * @template Item
 * @param {Item} item
 * @param {Column<Item>[]} columns
 */
function row(item, columns) {
  const cells = columns.map((column) => h("td", { class: column.class }, column.cell(item)));
  return h("tr", {}, cells);
}

/**
 * @param {{label: Child, value: string, detail?: Child, hint?: string}[]} items
 * @param {string} [kind]
 */
export function figures(items, kind = "") {
  const tiles = items.map(({ label, value, detail, hint }) =>
    h("div", { title: hint }, h("dt", {}, label), h("dd", { class: "value" }, value), detail && h("dd", {}, detail)),
  );
  return h("dl", { class: `figures ${kind}` }, tiles);
}

/**
 * Leaves out those with no value.
 * @param {[string, Child][]} facts
 * @param {string} [kind]
 */
export function factList(facts, kind = "") {
  const pairs = facts.filter(([, value]) => value).map(([term, value]) => [h("dt", {}, term), h("dd", {}, value)]);
  return pairs.length > 0 && h("dl", { class: `facts ${kind}` }, pairs);
}

/**
 * The first few on a line, and the rest on request.
 * @param {Child[]} items
 * @returns {Child}
 */
export function folded(items, unfolded = UNFOLDED) {
  const line = (/** @type {Child[]} */ some) =>
    h(
      "ul",
      { class: "line" },
      some.map((item) => h("li", {}, item)),
    );
  if (items.length <= unfolded + 1) return items.length > 0 && line(items);
  const rest = items.slice(unfolded);
  return [
    line(items.slice(0, unfolded)),
    h("details", {}, h("summary", {}, `${number(rest.length)} more`), line(rest)),
  ];
}
