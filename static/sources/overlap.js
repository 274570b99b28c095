// Which sources have the same articles, and the counts of a PRISMA flow diagram.

import { h, joined } from "../lib/dom.js";
import { counted, number, shortened } from "../lib/format.js";
import { foldedTable, plainTable } from "../parts/lists.js";
import { barred, caption, strong } from "../statistics/panel.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Overlap } from "../lib/types.js" */

const COMBINATIONS_UNFOLDED = 15;
/** A line of the downloaded diagram does not wrap. */
const LONGEST_NAME = 44;

/**
 * @param {Overlap} overlap
 * @param {string} scope
 */
export function combinations({ sources, combinations: all, included }, scope) {
  const names = new Map(sources.map(({ id, name }) => [id, name]));
  const shared = all.filter((one) => one.sources.length > 1).reduce((sum, one) => sum + one.articles, 0);
  /** @param {string[]} ids */
  function foundIn(ids) {
    const each = ids.map((id) => h("bdi", { class: "source-name" }, names.get(id) ?? id));
    return ids.length > 1 ? joined(each, " + ") : [each, " only"];
  }
  /** @type {import("../parts/lists.js").Column<Overlap["combinations"][number]>[]} */
  const columns = [
    { label: "Found in", cell: (row) => foundIn(row.sources) },
    { label: "Articles", class: "number", cell: (row) => barred([row.articles], all[0].articles) },
  ];
  const rest = all.slice(COMBINATIONS_UNFOLDED);
  return [
    caption(
      "Counting ",
      strong(scope),
      `, ${number(shared)} of ${number(included)} ${shared === 1 ? "is" : "are"} in more than one source. Each article is in one row.`,
    ),
    plainTable(all.slice(0, COMBINATIONS_UNFOLDED), columns),
    rest.length > 0 && foldedTable(counted(rest.length, "smaller combination"), rest, columns),
  ];
}

/** @type {(label: string, count: number) => string} */
const withCount = (label, count) => `${label} (n\u00a0=\u00a0${number(count)})`;

/**
 * @param {string} label
 * @param {number} count
 * @param {[string, number][]} [parts]
 */
function box(label, count, parts = []) {
  const lines = parts.map(([name, part]) => h("li", {}, withCount(name, part)));
  const title = h("p", {}, withCount(label, count));
  return h("div", { class: "box" }, title, lines.length > 0 && h("ul", {}, lines));
}

/** @param {"down" | "across"} way */
const arrow = (way) => h("span", { class: `arrow ${way}`, "aria-hidden": "true" }, way === "down" ? "↓" : "→");

/**
 * @param {string} name
 * @param {Child} kept
 * @param {Child} [removed]
 */
function step(name, kept, removed) {
  return h("li", {}, h("span", { class: "kind" }, name), kept, removed && [arrow("across"), removed, arrow("down")]);
}

/**
 * @param {Overlap} overlap
 * @param {string} scope
 */
export function flowDiagram({ sources, identified, left_out, duplicates, articles, excluded, included }, scope) {
  /** @type {[string, number][]} */
  const each = sources.map((one) => [shortened(one.name, LONGEST_NAME), one.identified]);
  const removed = box("Records removed before screening", left_out + duplicates, [
    ["Duplicates", duplicates],
    ["Skipped or filtered out", left_out],
  ]);
  return [
    caption(
      "The counts for a PRISMA flow diagram that ends in ",
      strong(scope),
      ". Lotka knows of no screening but the scope, so add the steps that you took by reading.",
    ),
    h(
      "ol",
      { class: "chart flow" },
      step("Identification", box("Records identified", identified, each), removed),
      step("Screening", box("Articles screened", articles), box("Excluded by the scope", excluded)),
      step("Included", box("Articles included", included)),
    ),
  ];
}
