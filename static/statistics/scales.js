// Scales: where a value lies along an axis, from 0 to 1, and which values are labelled.

/** @typedef {{at: (value: number) => number, ticks: number[], label: (value: number) => string}} Scale */

const MOST_TICKS = 6;

/** @param {number} value */
function compact(value) {
  return value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });
}

/** The smallest of 1, 2, 5, 10, 20… that crosses the span in few enough steps. @param {number} span */
function roundStep(span) {
  const unit = 10 ** Math.floor(Math.log10(span / MOST_TICKS));
  return unit * ([1, 2, 5].find((times) => span / (unit * times) < MOST_TICKS) ?? 10);
}

/**
 * @param {number} first
 * @param {number} last
 */
export function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

/**
 * Between round numbers, with zero among them.
 * @param {number[]} values
 * @returns {Scale}
 */
export function linear(values) {
  const highest = Math.max(...values, 0) || 1;
  const lowest = Math.min(...values, 0);
  const step = Math.max(roundStep(highest - lowest), values.every(Number.isInteger) ? 1 : 0);
  const [first, last] = [Math.floor(lowest / step), Math.ceil(highest / step)];
  const ticks = range(first, last).map((n) => n * step);
  return { at: (value) => (value / step - first) / (last - first), ticks, label: compact };
}

/**
 * From 1 to the highest value, with a margin at both ends.
 * @param {number} highest
 * @returns {Scale}
 */
export function logarithmic(highest) {
  const decades = Math.log10(Math.max(highest, 2));
  const within = decades < 2 ? [1, 2, 5] : [1];
  const ticks = range(0, Math.floor(decades)).flatMap((power) => within.map((times) => times * 10 ** power));
  return {
    at: (value) => 0.03 + (0.94 * Math.log10(value)) / decades,
    ticks: ticks.filter((tick) => tick <= Math.max(highest, 2)),
    label: compact,
  };
}

/**
 * Each year is at the middle of an equal band.
 * @param {{year: number}[]} rows Every year in turn, and at least one.
 * @returns {Scale}
 */
export function yearly(rows) {
  const step = Math.max(roundStep(rows.length), 1);
  const ticks = rows.map(({ year }) => year).filter((year) => year % step === 0);
  return { at: (year) => (year - rows[0].year + 0.5) / rows.length, ticks, label: String };
}

/**
 * Every year from the earliest of these to the latest.
 * @param {number[]} years At least one.
 */
export function spanning(years) {
  return yearly(range(Math.floor(Math.min(...years)), Math.ceil(Math.max(...years))).map((year) => ({ year })));
}

/**
 * A row for each name, from the bottom up.
 * @param {string[]} names
 * @returns {Scale}
 */
export function named(names) {
  return { at: (row) => (row + 0.5) / names.length, ticks: [...names.keys()], label: (row) => names[row] };
}
