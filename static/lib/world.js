// The snapshot of the world, and places in it, in words.

/** @import { Figure, World } from "./types.js" */

/** The figures that the world's authors are ranked by. */
export const WORLD_METRICS = /** @type {const} */ (["publications", "citations", "h_index"]);

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });
/** A place is never rounded to a better one. */
const ROUNDED_UP = new Intl.NumberFormat("en", { maximumSignificantDigits: 2, roundingMode: "ceil" });

/** @param {Pick<Figure, "key">} figure */
export function ranksTheWorld({ key }) {
  return WORLD_METRICS.some((metric) => metric === key);
}

/** Such as "25 June 2026". @param {Pick<World, "date">} world */
export function dateOf({ date }) {
  const day = new Date(date);
  return Number.isNaN(day.getTime()) ? date : DAY.format(day);
}

/** Such as "world of 25 June 2026". @param {Pick<World, "date"> | null} world */
export function worldOf(world) {
  return world ? `world of ${dateOf(world)}` : "world";
}

/** The share of authors that the job kept, with no exponent. @param {World} world */
export function keptPercent({ percent }) {
  return percent.toLocaleString("en", { maximumSignificantDigits: 15 });
}

/** Such as "top 0.013%". @param {number} percent */
export function topPercent(percent) {
  return `top ${ROUNDED_UP.format(percent)}%`;
}
