// Two or more things side by side, with what they have in common marked.

import { h } from "../lib/dom.js";
import { number, words } from "../lib/format.js";

/** @import { Child } from "../lib/dom.js" */
/**
 * @template Item
 * @typedef {[string, (item: Item) => string | number | null | undefined | string[]]} Aspect
 */

const UNFOLDED = 6;

/** @param {string} text */
const plain = (text) => words(text).join(" ");

/**
 * What is shared comes first.
 * @param {string[]} values
 * @param {Set<string>} others
 */
function cell(values, others) {
  const isShared = (/** @type {string} */ value) => others.has(plain(value));
  const items = values
    .toSorted((a, b) => Number(isShared(b)) - Number(isShared(a)))
    .map((value) => h("li", {}, isShared(value) ? h("mark", {}, value) : value));
  const rest = items.length > UNFOLDED + 1 ? items.splice(UNFOLDED) : [];
  const more = h("details", {}, h("summary", {}, `${number(rest.length)} more`), h("ul", {}, rest));
  return h("td", {}, items.length > 0 ? h("ul", {}, items) : "–", rest.length > 0 && more);
}

/**
 * Leaves out the aspects that none has.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Child} head
 * @param {Aspect<Item>[]} aspects
 * @param {[string, (item: Item) => string][]} [counts] Being equal, these prove nothing, and are not marked.
 */
export function sideBySide(items, head, aspects, counts = []) {
  /** @type {(label: string, cells: Child) => HTMLElement} */
  const row = (label, cells) => h("tr", {}, h("th", { scope: "row" }, label), cells);
  const compared = aspects.map(([label, read]) => {
    const values = items.map((item) => [...new Set([read(item) ?? []].flat().map(String).filter(Boolean))]);
    const others = (/** @type {number} */ at) => new Set(values.toSpliced(at, 1).flat().map(plain));
    return (
      values.flat().length > 0 &&
      row(
        label,
        values.map((own, at) => cell(own, others(at))),
      )
    );
  });
  const counted = counts.map(([label, read]) =>
    row(
      label,
      items.map((item) => h("td", {}, read(item))),
    ),
  );
  const heads = items.map((item) => h("th", { scope: "col" }, head(item)));
  return h(
    "table",
    { class: "evidence" },
    h("thead", {}, h("tr", {}, h("td"), heads)),
    h("tbody", {}, compared, counted),
  );
}

export const MARKED = "What they have in common is marked.";
