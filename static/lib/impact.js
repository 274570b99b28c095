// Impact: citations set against those of like articles. Its figures, their weak spots, and why one may be missing.

import { Problem } from "./api.js";
import { number, percentage } from "./format.js";

/** @import { ArticleImpact, Figure, Impact, Indicator, Row, Unscored } from "./types.js" */

/** The mean of fewer articles is mostly luck, and its interval too narrow. */
export const ENOUGH_ARTICLES = 10;
/** The `thin_share` from which a figure is marked. */
const MANY_THIN = 0.25;

/**
 * A mean has the baseline's own `average`.
 * @type {Record<Indicator, {average?: number, isShare?: boolean, interval?: `${"mncs" | "pp_top10"}_interval`}>}
 */
export const INDICATORS = {
  mncs: { average: 1, interval: "mncs_interval" },
  pp_top10: { average: 0.1, isShare: true, interval: "pp_top10_interval" },
  pp_top1: { average: 0.01, isShare: true },
  p_top10: {},
  p_top1: {},
};

/** `long` ends the sentence "There is no score, because…". @type {Record<Unscored, {short: string, long: string}>} */
export const REASONS = {
  no_year: { short: "no year", long: "its year is not known" },
  unscored_genre: {
    short: "not a kind that is scored",
    long: "only articles, reviews, conference papers, preprints, books and chapters are scored",
  },
  no_citation_count: {
    short: "no citation count",
    long: "no source gives its citation count, so it may well be cited",
  },
  no_world_cell: { short: "no match in the world", long: "the world's snapshot has no works to compare it with" },
  no_scored_articles: {
    short: "no scored article",
    long: "each article lacks a year or a citation count, or is of a kind that is seldom cited, such as an editorial",
  },
  no_share: { short: "no share to count", long: "none of the credit for these articles falls to them" },
  not_ready: { short: "not ready yet", long: "the server is still reading the collection" },
};

/**
 * @param {string} key
 * @returns {key is Indicator}
 */
export function isImpact(key) {
  return Object.hasOwn(INDICATORS, key);
}

/** Those with one article top a ranking by such a figure. @param {string} key */
export function isMean(key) {
  return key === "avg_citations" || (isImpact(key) && INDICATORS[key].average !== undefined);
}

/**
 * @param {Row} row
 * @param {Figure["key"]} key
 */
export function valueOf(row, key) {
  return isImpact(key) ? row.impact[key] : row[key];
}

/**
 * @param {Figure} figure
 * @param {number | null} value
 */
export function written({ key, decimals }, value) {
  return isImpact(key) && INDICATORS[key].isShare ? percentage(value) : number(value, decimals);
}

/**
 * Articles that all score alike give an interval of no width, which would pass for certainty.
 * @param {Impact} impact
 * @param {Indicator} key
 */
export function intervalOf(impact, key) {
  const { interval } = INDICATORS[key];
  const ends = interval && impact[interval];
  return ends && ends[0] < ends[1] ? ends : null;
}

/** @param {Impact} impact */
export function hasFewScored({ scored, reason }) {
  return !reason && Number(scored) < ENOUGH_ARTICLES;
}

/** @param {Impact} impact */
export function hasManyThin({ thin_share }) {
  return Number(thin_share) >= MANY_THIN;
}

/** Why a unit has no figures, in a few words. @param {Impact} impact */
export function shortReason({ reason, without_world_cell }) {
  return reason && REASONS[reason === "no_scored_articles" && without_world_cell ? "no_world_cell" : reason].short;
}

/** What like articles have in common. @param {Pick<Impact, "normalize_by">} impact */
export function likeness({ normalize_by }) {
  return normalize_by === "year" ? "year and kind" : "field, year and kind";
}

/** Makes the region that asked for it ask again. @param {(Impact | ArticleImpact)[]} impacts */
export function requireReady(impacts) {
  if (impacts.some(({ reason }) => reason === "not_ready")) throw new Problem({ code: "not_ready" });
}
