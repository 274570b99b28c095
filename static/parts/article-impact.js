// An article's scores, and those that its source reports.

import { h } from "../lib/dom.js";
import { number, percentage } from "../lib/format.js";
import { CELLS } from "../lib/scope.js";
import { caption, strong } from "../statistics/panel.js";
import { controls } from "./controls.js";
import { baseline, cellFields, impactRegion, inSmallGroups, noScore } from "./impact.js";
import { figures } from "./lists.js";
import { hasImpact } from "./notices.js";
import { note, section } from "./region.js";

/** @import { Article, ArticleImpact } from "../lib/types.js" */

/**
 * @param {import("../lib/route.js").Page} page
 * @param {{subject: Article, address: string, signal: AbortSignal}} held
 */
export async function articleImpact(page, held) {
  const { reported_impact: said } = held.subject;
  const own = (await hasImpact) && [
    controls(cellFields(page)),
    impactRegion(page, held, CELLS, ({ impact }) =>
      impact.reason ? noScore(impact.reason, impact) : scores(impact),
    ),
  ];
  return (own || said) && section("Impact", own, said && reported(said));
}

/** @param {ArticleImpact} impact */
function scores(impact) {
  /** @type {(label: string, share: number | null) => Parameters<typeof figures>[0][number]} */
  const among = (label, share) =>
    share === 0 || share === 1
      ? { label, value: share ? "Yes" : "No" }
      : { label, value: "In part", detail: `counts as ${percentage(share)} of an article` };
  const tiles = [
    { label: "Normalised citations", value: number(impact.ncs, 2), detail: "average 1.00" },
    { label: "Percentile", value: number(impact.percentile, 1), detail: "50 is the middle" },
    among("In the top 10%", impact.top10),
    among("In the top 1%", impact.top1),
  ];
  return [
    caption(baseline(impact)),
    impact.thin && note("This article is ", inSmallGroups(impact)),
    figures(tiles, "impact"),
  ];
}

/** @param {NonNullable<Article["reported_impact"]>} said */
function reported({ fwci, percentile }) {
  const tiles = [
    { label: "Field-weighted citation impact", value: fwci, decimals: 2 },
    { label: "Percentile", value: percentile, decimals: 1 },
  ].map(({ label, value, decimals }) => ({
    label,
    value: number(value, decimals),
    detail: value === null ? "not reported" : "as reported",
  }));
  return h(
    "div",
    { class: "reported" },
    caption(
      strong("As OpenAlex reports it"),
      ", against all of OpenAlex and by its own rules. No other figure uses these.",
    ),
    figures(tiles, "impact"),
  );
}
