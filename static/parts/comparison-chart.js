// A line for each of those compared. Each has a letter and a pattern, so that colour is not needed to tell them apart.

import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { nameIn } from "../lib/units.js";
import { badge, legend, letter, line, plot, series } from "../statistics/plot.js";
import { linear, range, yearly } from "../statistics/scales.js";
import { wideTable } from "./lists.js";

/** @import { Compared } from "../lib/types.js" */
/** @import { Unit } from "../lib/units.js" */
/** @import { Axes, Point } from "../statistics/plot.js" */

const TITLES = { publications: "Articles per year", citations: "Citations, by the year of the cited article" };
/** A badge's size as a share of a phone's chart. */
const BADGE = { across: 0.07, up: 0.07 };
/** Of equally clear points, the highest is taken. */
const HIGHER = 0.01;

/**
 * @param {Unit} unit
 * @param {Compared[]} rows At least one has a year.
 * @param {keyof typeof TITLES} key
 */
export function comparisonChart(unit, rows, key) {
  const active = [...new Set(rows.flatMap(({ years }) => years.map(({ year }) => year)))].sort((a, b) => a - b);
  const years = range(active[0], active[active.length - 1]);
  const values = rows.map((row) => new Map(row.years.map((one) => [one.year, one[key]])));
  /** @type {(at: number, year: number) => number} */
  const value = (at, year) => values[at].get(year) ?? 0;
  const lines = rows.map((_, at) => years.map((year) => /** @type {Point} */ ([year, value(at, year)])));
  const axes = { x: yearly(years.map((year) => ({ year }))), y: linear(values.flatMap((one) => [...one.values()])) };
  const marks = [
    lines.map((points, at) => line(axes, points, series(at))).toReversed(),
    clearestPoints(axes, lines).map((point, at) => badge(axes, point, at)),
  ];
  const stops = years.map((year) => ({
    x: year,
    text: `${year}: ${rows.map((_, at) => `${letter(at)} ${number(value(at, year))}`).join(" · ")}`,
  }));
  const names = rows.map((row, at) => `${letter(at)} ${nameIn(unit, row)}`);
  const entries = names.map((label, at) => ({ kind: `stroke ${series(at)}`, label }));
  const table = wideTable(TITLES[key], active, [
    { label: "Year", cell: String },
    ...names.map((label, at) => ({
      label,
      class: "number",
      cell: (/** @type {number} */ year) => number(value(at, year)),
    })),
  ]);
  return h(
    "div",
    { class: "comparison" },
    plot(axes, { title: TITLES[key], marks, stops, key: legend(entries) }),
    h("details", {}, h("summary", {}, "The numbers as a table"), table),
  );
}

/**
 * For each line, its point that is farthest from the other lines, and clear of the earlier badges if any is.
 * @param {Axes} axes
 * @param {Point[][]} lines
 */
function clearestPoints({ x, y }, lines) {
  /** @type {Point[]} */
  const taken = [];
  for (const points of lines) {
    const others = lines.filter((other) => other !== points);
    const scores = points.map(([year, up], at) => {
      const room = Math.min(...others.map((other) => Math.abs(y.at(other[at][1]) - y.at(up))), 1);
      const isCovered = taken.some(
        (point) =>
          Math.abs(x.at(point[0]) - x.at(year)) < BADGE.across && Math.abs(y.at(point[1]) - y.at(up)) < BADGE.up,
      );
      return room + HIGHER * y.at(up) - Number(isCovered);
    });
    taken.push(points[scores.indexOf(Math.max(...scores))]);
  }
  return taken;
}
