// The columns of a table of authors, or of any other unit.

import { h, joined } from "../lib/dom.js";
import { number, placeOf } from "../lib/format.js";
import { SEVERAL_LEGEND, mayBeSeveral } from "../lib/identity.js";
import { valueOf, written } from "../lib/impact.js";
import { href } from "../lib/route.js";
import { AUTHORS, JOURNALS, nameIn } from "../lib/units.js";
import { mainAffiliation } from "./organization.js";
import { note } from "./region.js";
import { unitLink } from "./unit-link.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Figure, JournalName, Row } from "../lib/types.js" */
/** @import { Unit } from "../lib/units.js" */
/** @typedef {import("./lists.js").Column<Row>} Column */

/** @type {Column} */
export const RANK = { label: "Rank", class: "rank", cell: (row) => number(row.rank) };

/** @type {Figure} */
export const SNIP = { key: "snip", label: "SNIP", decimals: 2, meaning: "As the source gives it, whatever the scope" };

/**
 * @param {Unit} unit
 * @param {Row} row
 * @returns {Child}
 */
export function nameCell(unit, row) {
  const place = placeOf(row);
  if (unit !== AUTHORS) return [unitLink(unit, row), place && h("small", { class: "affiliation" }, place)];
  return [
    h("a", { href: href("authors", row.id), class: mayBeSeveral(row) && "several" }, nameIn(unit, row)),
    " ",
    h("small", {}, row.id),
    mainAffiliation(row.organizations?.[0]),
  ];
}

/**
 * The style sheet shows it only while some author is so marked.
 * @param {string | null} [by] The figure that the doubts are to be in order of.
 */
export function severalLegend(by) {
  const doubts = h("a", { href: href("doubts", "", { by }) }, "See the doubts");
  return h("div", { class: "if-several" }, note(SEVERAL_LEGEND, " ", doubts));
}

/**
 * @param {Figure} figure
 * @param {string} [kind]
 * @returns {Column}
 */
export function figureColumn(figure, kind = "") {
  const { key, label, meaning } = figure;
  return { label, hint: meaning, class: `number ${kind}`, cell: (row) => written(figure, valueOf(row, key)) };
}

/**
 * The figure that the rows are in order of, with a bar.
 * @param {Figure} figure
 * @param {Row[]} rows
 * @returns {Column}
 */
export function chosenColumn(figure, rows) {
  const column = figureColumn(figure, "chosen");
  const best = Math.max(...rows.map((row) => valueOf(row, figure.key) ?? 0)) || 1;
  /** @param {Row} row */
  function cell(row) {
    const filled = h("span");
    filled.style.width = `${(100 * (valueOf(row, figure.key) ?? 0)) / best}%`;
    return [h("span", { class: "bar" }, filled), h("span", {}, column.cell(row))];
  }
  return { ...column, cell };
}

/**
 * What a narrow screen shows under the name, in place of these columns.
 * @param {Column[]} columns
 * @param {Row} row
 */
export function foldedColumns(columns, row) {
  const items = columns.map(({ label, cell }) => h("li", {}, `${label}: `, cell(row)));
  return h("ul", { class: "folded-columns" }, items);
}

/**
 * The top journal and the two best years. A narrow screen has them under the name.
 * @param {Unit} unit
 * @param {boolean} hasCitations
 * @param {(journal: JournalName) => Child} [link]
 * @returns {Column[]}
 */
export function highlightColumns(unit, hasCitations, link = (journal) => unitLink(JOURNALS, journal)) {
  /** @type {(value: Child, ties: (string | number)[]) => Child} */
  const tied = (value, ties) =>
    joined([value, ties.length > 0 && h("small", { title: `Tied with ${ties.join(", ")}` }, "(tied)")], " ");
  /** @type {(best: Row["most_productive_year"]) => Child} */
  const year = (best) => (best ? tied(String(best.year), best.tied_with) : "–");
  /** @type {(top: Row["top_journal"]) => Child} */
  const journal = (top) =>
    top
      ? tied(
          link(top),
          top.tied_with.map(({ title }) => title),
        )
      : "–";
  /** @type {Column[]} */
  const columns = [
    {
      label: "Top journal",
      hint: `The journal with most of the ${unit.one.toLowerCase()}'s articles`,
      class: "foldable journal",
      cell: (row) => journal(row.top_journal),
    },
    {
      label: "Most productive year",
      hint: "The year with most articles",
      class: "foldable year",
      cell: (row) => year(row.most_productive_year),
    },
    {
      label: "Most influential year",
      hint: "The year whose articles have most citations each",
      class: "foldable year",
      cell: (row) => year(row.citations > 0 ? row.most_influential_year : null),
    },
  ];
  return columns.slice(unit === JOURNALS ? 1 : 0, hasCitations ? undefined : -1);
}
