// What is known of a dataset beyond its record.

import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Article, DIndexParts, Topic } from "../lib/types.js" */

/**
 * @param {Article} article
 * @returns {[string, Child][]}
 */
export function datasetFacts(article) {
  const { topic, d_index, d_index_parts: parts } = article;
  return [
    ["Topic", topic && describeTopic(topic)],
    ["FAIR score", fairScore(article)],
    ["d-index", parts && [remarked(number(d_index, 2), "the mean of three parts"), partsTable(article, parts)]],
  ];
}

/**
 * @param {string | null} value
 * @param {string | false} remark
 */
function remarked(value, remark) {
  return [value, remark && [" ", h("small", {}, remark)]];
}

/** @param {Topic} topic */
function describeTopic({ id, name, domain_name, field_name, subfield_name }) {
  return remarked(name ?? id ?? "Unnamed", [domain_name, field_name, subfield_name].filter(Boolean).join(" › "));
}

/** @param {Article} article */
function fairScore({ fair_score: score, fair_score_extrapolated: extrapolated, d_index }) {
  if (score === null) return d_index !== null && remarked("Not known", "counts as 0 in the d-index");
  const remark = extrapolated && "extrapolated from its publisher's other datasets, not measured";
  return remarked(`${number(score, 1)} of 100`, remark);
}

/**
 * @param {Article} article
 * @param {DIndexParts} parts
 */
function partsTable({ fair_score }, parts) {
  /** @type {(label: string, value: number | null, divisor: number) => Child} */
  const row = (label, value, divisor) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      [value, divisor, (value ?? 0) / divisor].map((figure) => h("td", { class: "number" }, number(figure, 2))),
    );
  const head = ["Value", "Divisor", "Part"].map((label) => h("th", { scope: "col", class: "number" }, label));
  return h(
    "table",
    { class: "d-index", "aria-label": "Parts of the d-index" },
    h("thead", {}, h("tr", {}, h("td"), head)),
    h(
      "tbody",
      {},
      row("FAIR score", fair_score, parts.fair_divisor),
      row("Weighted citations", parts.citations, parts.citation_divisor),
      row("Weighted mentions", parts.mentions, parts.mention_divisor),
    ),
  );
}
