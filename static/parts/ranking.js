// The top-authors table.

import { api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { NAME_ONLY, NAME_ONLY_LEGEND, mayBeSeveral } from "../lib/identity.js";
import { METRICS } from "../lib/metrics.js";
import { href } from "../lib/route.js";
import { choice, controls, numberField } from "./controls.js";
import { table } from "./lists.js";
import { empty, region, section } from "./region.js";
import { describeBasis } from "./scope.js";
import { AS_CSV, source } from "./source.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { Metric, Query, Ranking } from "../lib/types.js" */
/** @typedef {import("./lists.js").Column<Ranking["results"][number]>} Column */

const PERCENT = 1;
const ALWAYS_SHOWN = ["publications", "citations", "avg_citations", "h_index"];

/**
 * @param {Page} page
 * @param {() => Query} scope
 * @param {number} limit
 * @param {Child} [scopeFields]
 */
export function ranking(page, scope, limit, scopeFields) {
  const percent = () => page.get("percent") || PERCENT;
  const address = () =>
    api(["top-authors"], { percent: percent(), ...page.pick("by", "min_publications"), ...scope(), limit });
  return section(
    "Top authors",
    controls(
      choice(page, "by", "Rank by", Object.fromEntries(METRICS.map(({ key, label }) => [key, label]))),
      numberField(page, "percent", "Top percent", { fallback: PERCENT, min: 0, max: 100, step: "any" }),
      numberField(page, "min_publications", "Min. articles", { fallback: 1, min: 1 }),
      scopeFields,
    ),
    region(page, address, async (address, signal) => {
      /** @type {[Ranking, string]} */
      const [list, described] = await Promise.all([get(address, signal), describeBasis(scope(), signal)]);
      return [
        list.results.length > 0
          ? [caption(list, `${percent()}%`, described), table({ list, address, signal }, columns(list, scope()))]
          : empty(
              `No author can be ranked on ${described}.`,
              unranked(list),
              " Widen the scope, or ask for fewer articles.",
            ),
        source(address, "top-authors", AS_CSV),
      ];
    }),
  );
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
 * @param {Query} scope
 * @returns {Column[]}
 */
function columns({ results, meta }, scope) {
  const best = results[0][meta.by] || 1;
  /** @param {number | null} value */
  function bar(value) {
    const filled = h("span");
    filled.style.width = `${(100 * (value ?? 0)) / best}%`;
    return h("span", { class: "bar" }, filled);
  }
  const shown = METRICS.filter(({ key }) => key === meta.by || ALWAYS_SHOWN.includes(key));
  shown.sort((a, b) => Number(b.key === meta.by) - Number(a.key === meta.by));
  return [
    { label: "Rank", class: "rank", cell: ({ rank }) => number(rank) },
    {
      label: "Author",
      cell: (author) => [
        h("a", { href: href("authors", author.id, scope) }, author.name),
        " ",
        h("small", {}, author.id),
        mayBeSeveral(author) && [" ", h("small", { class: "name-only" }, NAME_ONLY)],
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
  ];
}
