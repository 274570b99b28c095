// The impact of an author, another unit or a scope, and what must be said wherever impact is shown.

import { get, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, number, percentage } from "../lib/format.js";
import {
  ENOUGH_ARTICLES,
  INDICATORS,
  REASONS,
  hasFewScored,
  hasManyThin,
  intervalOf,
  isImpact,
  likeness,
  requireReady,
  written,
} from "../lib/impact.js";
import { METRICS } from "../lib/metrics.js";
import { METHOD } from "../lib/scope.js";
import { CATEGORIES, offeredUnits } from "../lib/units.js";
import { caption, strong } from "../statistics/panel.js";
import { controls, toggle } from "./controls.js";
import { intervalBar, intervalText, scaleFor } from "./intervals.js";
import { figures } from "./lists.js";
import { empty, note, region, section } from "./region.js";
import { AS_JSON, source } from "./source.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { ArticleImpact, Figure, Impact, Indicator, Unscored } from "../lib/types.js" */

export const IMPACT_FIGURES = /** @type {(Figure & {key: Indicator})[]} */ (METRICS.filter(({ key }) => isImpact(key)));

/** @param {Page} page */
export function ignoreFields(page) {
  return toggle(page, "normalize_by", "Ignore fields", { on: "year" });
}

/** @param {Page} page */
export function methodFields(page) {
  return [toggle(page, "counting", "Divide the credit for shared articles", { on: "fractional" }), ignoreFields(page)];
}

/** @param {Impact | ArticleImpact} impact */
export function baseline(impact) {
  return [
    `Citations are set against those of articles of the same ${likeness(impact)} `,
    strong("in this whole collection, not in the world"),
    ".",
    "counting" in impact && impact.counting === "fractional" && " Each article weighs only its share of the credit.",
  ];
}

/** Follows words such as "This article is". @param {Impact | ArticleImpact} impact */
export function inSmallGroups(impact) {
  const hasFields = impact.normalize_by === "field" && offeredUnits().includes(CATEGORIES);
  const remedy = hasFields ? " “Ignore fields” makes the groups larger." : "";
  return `compared with fewer than 30 of the same ${likeness(impact)}, which is too few to rely on.${remedy}`;
}

/** @param {Unscored} reason */
export function noScore(reason) {
  return empty(`There is no score, because ${REASONS[reason].long}.`);
}

/**
 * A region that follows the method in the address. It asks only if the answer at hand will not do.
 * @template {{impact: Impact | ArticleImpact}} Subject
 * @param {Page} page
 * @param {{subject: Subject, address: string, signal: AbortSignal}} held The answer by the usual method.
 * @param {string[]} parameters Those of the method that the route takes.
 * @param {(subject: Subject, address: string) => Child} draw
 */
export function impactRegion(page, held, parameters, draw) {
  /** @type {(address: string, signal: AbortSignal) => Promise<Child>} */
  async function load(address, signal) {
    const isHeld = address === held.address && held.subject.impact.reason !== "not_ready";
    /** @type {Subject} */
    const subject = isHeld ? held.subject : await get(address, signal);
    requireReady([subject.impact]);
    return draw(subject, address);
  }
  return region(page, () => withQuery(held.address, page.pick(...parameters)), load, held.signal);
}

/**
 * @param {Page} page
 * @param {{subject: {impact: Impact}, address: string, signal: AbortSignal}} held
 * @param {number} articles Scored or not.
 * @param {{isScope?: boolean, more?: Child}} [about] A scope has no share of an article.
 */
export function impactSection(page, held, articles, { isScope = false, more } = {}) {
  const content = impactRegion(page, held, isScope ? ["normalize_by"] : METHOD, ({ impact }, address) =>
    impact.reason ? noScore(impact.reason) : [scores(impact, articles), source(address, AS_JSON)],
  );
  return section("Impact", controls(isScope ? ignoreFields(page) : methodFields(page)), content, more);
}

/**
 * @param {Impact} impact
 * @param {number} articles
 */
function scores(impact, articles) {
  const scored = Number(impact.scored);
  const tiles = IMPACT_FIGURES.map((figure) => {
    const { key, label, meaning } = figure;
    const { average } = INDICATORS[key];
    const detail = average && [
      intervalBar(impact, key, scaleFor([impact], key)),
      intervalOf(impact, key) && h("div", {}, `95% interval ${intervalText(impact, figure)}`),
      h("div", {}, `average ${written(figure, average)}`),
    ];
    return { label, value: written(figure, impact[key]), detail: detail || undefined, hint: meaning };
  });
  return [
    caption(
      baseline(impact),
      scored < articles &&
        ` ${number(scored)} of the ${counted(articles, "article")} can be scored. The others lack a year or a ` +
          "citation count, or are of a kind that is seldom cited.",
    ),
    hasFewScored(impact) &&
      note(
        `Only ${counted(scored, "article is", "articles are")} scored. With fewer than ${ENOUGH_ARTICLES}, `,
        "these figures are largely luck, and an interval is too narrow to show it.",
      ),
    hasManyThin(impact) && note(`${percentage(impact.thin_share)} of the scored articles are `, inSmallGroups(impact)),
    figures(tiles, "impact"),
  ];
}
