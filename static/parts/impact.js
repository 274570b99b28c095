// The impact of an author, another unit or a scope, and what must be said wherever impact is shown.

import { get, withQuery } from "../lib/api.js";
import { h, later } from "../lib/dom.js";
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
import { CELLS, METHOD } from "../lib/scope.js";
import { CATEGORIES, offeredUnits } from "../lib/units.js";
import { worldOf } from "../lib/world.js";
import { caption, strong } from "../statistics/panel.js";
import { controls, toggle } from "./controls.js";
import { intervalBar, intervalText, scaleFor } from "./intervals.js";
import { figures } from "./lists.js";
import { world } from "./notices.js";
import { empty, note, region, section } from "./region.js";
import { AS_JSON, source } from "./source.js";
import { worldField } from "./world.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { ArticleImpact, Figure, Impact, Indicator, Unscored } from "../lib/types.js" */

export const IMPACT_FIGURES = /** @type {(Figure & {key: Indicator})[]} */ (METRICS.filter(({ key }) => isImpact(key)));

/**
 * Those that say which articles one is compared with.
 * @param {Page} page
 * @param {Child} [between]
 */
export function cellFields(page, between) {
  const ignoreFields = toggle(page, "normalize_by", "Ignore fields", { on: "year" });
  return [worldField(page, "baseline", "Measure against"), between, ignoreFields];
}

/** @param {Page} page */
export function methodFields(page) {
  return cellFields(page, toggle(page, "counting", "Divide the credit for shared articles", { on: "fractional" }));
}

/** @param {Impact | ArticleImpact} impact */
export function baseline(impact) {
  return [
    `Citations are set against those of articles of the same ${likeness(impact)} `,
    impact.baseline === "world"
      ? later(world.then((known) => strong(`in the ${worldOf(known)}`)))
      : strong("in this whole collection, not in the world"),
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

/** Follows a count of articles with no match in the world. @param {Pick<Impact, "normalize_by">} impact */
export function unmatched(impact) {
  return [
    `An article is scored only if the world's snapshot has works of the same ${likeness(impact)}.`,
    impact.normalize_by === "year"
      ? " Measure against this collection instead, or load a later snapshot."
      : [
          " “Ignore fields” needs no field. Whoever runs this server can give articles OpenAlex's fields with ",
          h("code", {}, "lotka fetch openalex"),
          ".",
        ],
  ];
}

/** @param {Impact} impact */
function withoutWorldCell(impact) {
  const count = impact.without_world_cell ?? 0;
  const lead = `${counted(count, "article has", "articles have")} no match in the world, and so no score. `;
  return count > 0 && note(lead, unmatched(impact));
}

/**
 * @param {Unscored} reason
 * @param {Impact | ArticleImpact} impact
 */
export function noScore(reason, impact) {
  const lacking = "counting" in impact && withoutWorldCell(impact);
  if (lacking && reason === "no_scored_articles") return lacking;
  return [
    empty(`There is no score, because ${REASONS[reason].long}.`),
    reason === "no_world_cell" ? note(unmatched(impact)) : lacking,
  ];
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
  const content = impactRegion(page, held, isScope ? CELLS : METHOD, ({ impact }, address) =>
    impact.reason ? noScore(impact.reason, impact) : [scores(impact, articles), source(address, AS_JSON)],
  );
  return section("Impact", controls(isScope ? cellFields(page) : methodFields(page)), content, more);
}

/**
 * @param {Impact} impact
 * @param {number} articles
 */
function scores(impact, articles) {
  const scored = Number(impact.scored);
  const lacking = impact.without_world_cell ?? 0;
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
      scored < articles && ` ${number(scored)} of the ${counted(articles, "article")} can be scored.`,
      scored + lacking < articles &&
        ` The others lack a year${lacking ? ", a match in the world" : ""} or a citation count, or are of a kind ` +
          "that is seldom cited.",
    ),
    withoutWorldCell(impact),
    hasFewScored(impact) &&
      note(
        `Only ${counted(scored, "article is", "articles are")} scored. With fewer than ${ENOUGH_ARTICLES}, `,
        "these figures are largely luck, and an interval is too narrow to show it.",
      ),
    hasManyThin(impact) && note(`${percentage(impact.thin_share)} of the scored articles are `, inSmallGroups(impact)),
    figures(tiles, "impact"),
  ];
}
