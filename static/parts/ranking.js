// The top-authors table.

import { api, get } from "../lib/api.js";
import { h, joined, later } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { NAME_ONLY, NAME_ONLY_LEGEND, mayBeSeveral } from "../lib/identity.js";
import { METRICS } from "../lib/metrics.js";
import { href } from "../lib/route.js";
import { choice, controls, numberField } from "./controls.js";
import { table } from "./lists.js";
import { offeredMetrics } from "./notices.js";
import { empty, region, section } from "./region.js";
import { describeBasis, journalLink, scopeOf } from "./scope.js";
import { AS_CSV, source } from "./source.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { Author, Metric, Query, Ranking } from "../lib/types.js" */
/** @typedef {import("./lists.js").Column<Ranking["results"][number]>} Column */

const PERCENT = 1;
const ALWAYS_SHOWN = ["publications", "citations", "avg_citations", "h_index"];

/**
 * @param {Page} page
 * @param {number} limit
 * @param {Child} [scopeFields]
 */
export function ranking(page, limit, scopeFields) {
  const scope = () => scopeOf(page);
  const percent = () => page.get("percent") || PERCENT;
  const address = () =>
    api(["top-authors"], { percent: percent(), ...page.pick("by", "min_publications"), ...scope(), limit });
  return section(
    "Top authors",
    controls(
      later(metricField(page)),
      numberField(page, "percent", "Top percent", { fallback: PERCENT, min: 0, max: 100, decimal: true }),
      numberField(page, "min_publications", "Min. articles", { fallback: 1, min: 1 }),
      scopeFields,
    ),
    region(page, address, async (address, signal) => {
      /** @type {[Ranking, string]} */
      const [list, described] = await Promise.all([get(address, signal), describeBasis(scope(), signal)]);
      const offered = (await offeredMetrics).map(({ key }) => key);
      return [
        list.results.length > 0
          ? [
              caption(list, `${percent()}%`, described),
              table({ list, address, signal }, columns(list, offered, scope())),
            ]
          : empty(
              `No author can be ranked on ${described}.`,
              unranked(list),
              " Widen the scope, or ask for fewer articles.",
            ),
        source(address, AS_CSV),
      ];
    }),
  );
}

/** @param {Page} page */
async function metricField(page) {
  const offered = await offeredMetrics;
  // One that only the address names is listed too, so that the field shows what is in force.
  const listed = METRICS.filter((metric) => offered.includes(metric) || metric.key === page.get("by"));
  return choice(page, "by", "Rank by", Object.fromEntries(listed.map(({ key, label }) => [key, label])));
}

/** The label as it reads within a sentence, where the S-index keeps its capital. @param {Metric} metric */
function named(metric) {
  return METRICS.find(({ key }) => key === metric)?.label.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
}

/** @param {Ranking} ranking */
function unranked({ meta: { unranked, by } }) {
  return unranked > 0 && ` ${counted(unranked, "author has", "authors have")} no ${named(by)}, and so no rank.`;
}

/**
 * @param {Ranking} ranking
 * @param {string} share
 * @param {string} scope
 */
function caption(ranking, share, scope) {
  const { meta } = ranking;
  return h(
    "p",
    { class: "caption" },
    `The top ${share} of ${counted(meta.population, "author")}`,
    meta.min_publications > 1 && ` with at least ${meta.min_publications} articles`,
    ` by ${named(meta.by)}${meta.by === "m_index" ? ` as of ${meta.as_of}` : ""}, counting `,
    h("strong", {}, scope),
    `: everyone ranked ${number(meta.cutoff)} or better.`,
    meta.count > meta.cutoff && ` Ties share a rank, which makes ${counted(meta.count, "author")}.`,
    unranked(ranking),
    h("span", { class: "name-only-legend" }, ` ${NAME_ONLY_LEGEND}`),
  );
}

/**
 * @param {Ranking} ranking
 * @param {Metric[]} offered
 * @param {Query} scope
 * @returns {Column[]}
 */
function columns({ results, meta }, offered, scope) {
  const best = results[0][meta.by] || 1;
  /** @param {number | null} value */
  function bar(value) {
    const filled = h("span");
    filled.style.width = `${(100 * (value ?? 0)) / best}%`;
    return h("span", { class: "bar" }, filled);
  }
  const shown = METRICS.filter(({ key }) => key === meta.by || (ALWAYS_SHOWN.includes(key) && offered.includes(key)));
  shown.sort((a, b) => Number(b.key === meta.by) - Number(a.key === meta.by));
  const highlights = highlightColumns(offered.includes("citations"), scope);
  return [
    { label: "Rank", class: "rank", cell: ({ rank }) => number(rank) },
    {
      label: "Author",
      cell: (author) => [
        h("a", { href: href("authors", author.id, scope) }, author.name),
        " ",
        h("small", {}, author.id),
        mayBeSeveral(author) && [" ", h("small", { class: "name-only" }, NAME_ONLY)],
        h(
          "ul",
          { class: "folded-columns" },
          highlights.map(({ label, cell }) => h("li", {}, `${label}: `, cell(author))),
        ),
      ],
    },
    ...shown.map(
      ({ key, label, decimals, meaning }) =>
        /** @satisfies {Column} */ ({
          label,
          hint: meaning,
          class: key === meta.by ? "number chosen" : "number minor",
          cell: (author) => [key === meta.by && bar(author[key]), h("span", {}, number(author[key], decimals))],
        }),
    ),
    ...highlights,
  ];
}

/**
 * The top journal and the two best years. A narrow screen has them under the name.
 * @param {boolean} hasCitations
 * @param {Query} scope
 * @returns {import("./lists.js").Column<Author>[]}
 */
function highlightColumns(hasCitations, scope) {
  /** @type {(value: Child, ties: (string | number)[]) => Child} */
  const tied = (value, ties) =>
    joined([value, ties.length > 0 && h("small", { title: `Tied with ${ties.join(", ")}` }, "(tied)")], " ");
  /** @type {(best: Author["most_productive_year"]) => Child} */
  const year = (best) => (best ? tied(String(best.year), best.tied_with) : "–");
  /** @type {(top: Author["top_journal"]) => Child} */
  const journal = (top) =>
    top
      ? tied(
          journalLink(top, scope),
          top.tied_with.map(({ title }) => title),
        )
      : "–";
  /** @type {import("./lists.js").Column<Author>[]} */
  const columns = [
    {
      label: "Top journal",
      hint: "The journal with most of the author's articles",
      class: "foldable journal",
      cell: (author) => journal(author.top_journal),
    },
    {
      label: "Most productive year",
      hint: "The year with most articles",
      class: "foldable year",
      cell: (author) => year(author.most_productive_year),
    },
    {
      label: "Most influential year",
      hint: "The year whose articles have most citations each",
      class: "foldable year",
      cell: (author) => year(author.citations > 0 ? author.most_influential_year : null),
    },
  ];
  return hasCitations ? columns : columns.slice(0, -1);
}
