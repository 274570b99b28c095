// The ranking of authors, or of any other unit.

import { api, get } from "../lib/api.js";
import { h, later } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { NAME_ONLY_LEGEND } from "../lib/identity.js";
import { METRICS } from "../lib/metrics.js";
import { AUTHORS } from "../lib/units.js";
import { SNIP, chosenColumn, figureColumn, highlightColumns, nameCell } from "./columns.js";
import { choice, controls, numberField } from "./controls.js";
import { table } from "./lists.js";
import { metricsOf } from "./notices.js";
import { describePeople, peopleField, peopleNote, peopleOn } from "./people.js";
import { empty, region, section } from "./region.js";
import { describeBasis, describeScope } from "./scope.js";
import { shortlist, tickColumn } from "./shortlist.js";
import { AS_CSV, source } from "./source.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { Scope } from "../lib/scope.js" */
/** @import { Figure, Ranking, Row } from "../lib/types.js" */
/** @import { Unit } from "../lib/units.js" */
/** @import { Pages } from "./lists.js" */
/** @import { People } from "./people.js" */

const ALWAYS_SHOWN = ["publications", "citations", "avg_citations", "h_index"];

/** The top 1% of a keyword's authors is often one person. @param {Page} page */
const usualPercent = (page) => (page.section === "" ? 1 : 100);

/**
 * @param {Page} page
 * @param {number} limit
 * @param {() => Scope} scope
 * @param {{caveat?: Child, own?: People}} [about] With `own`, these are the people of the page's subject.
 */
export function topAuthors(page, limit, scope, { caveat, own } = {}) {
  const people = () => own ?? peopleOn(page);
  return section(
    own ? "People" : "Top authors",
    controls(
      later(metricsOf(AUTHORS).then((offered) => metricField(page, offered))),
      cutoffFields(page),
      !own && later(peopleField(page)),
    ),
    caveat,
    region(
      page,
      () => rankingAddress(page, AUTHORS, { ...people(), ...scope() }, limit),
      (address, signal) => ranking(page, AUTHORS, scope(), address, signal, people()),
    ),
    shortlist(page, AUTHORS),
  );
}

/**
 * @param {Page} page
 * @param {Figure[]} offered
 */
export function metricField(page, offered) {
  // One that only the address names is listed too, so that the field shows what is in force.
  const listed = [...offered, ...METRICS.filter(({ key }) => key === page.get("by"))];
  return choice(page, "by", "Rank by", Object.fromEntries(listed.map(({ key, label }) => [key, label])));
}

/** @param {Page} page */
export function cutoffFields(page) {
  return [
    numberField(page, "percent", "Top percent", { fallback: usualPercent(page), min: 0, max: 100, decimal: true }),
    numberField(page, "min_publications", "Min. articles", { fallback: 1, min: 1 }),
  ];
}

/**
 * @param {Page} page
 * @param {Unit} unit
 * @param {Scope} scope
 * @param {number} limit
 */
export function rankingAddress(page, unit, scope, limit) {
  const percent = page.get("percent") || usualPercent(page);
  return api([`top-${unit.name}`], { percent, ...page.pick("by", "min_publications"), ...scope, limit });
}

/**
 * @param {Page} page
 * @param {Unit} unit
 * @param {Scope} scope
 * @param {string} address
 * @param {AbortSignal} signal
 * @param {People} [people]
 */
export async function ranking(page, unit, scope, address, signal, people = {}) {
  const describe = unit === AUTHORS ? describeBasis : describeScope;
  /** @type {[Ranking, string, string]} */
  const [list, described, whose] = await Promise.all([get(address, signal), describe(scope), describePeople(people)]);
  const percent = page.get("percent") || String(usualPercent(page));
  return [
    list.results.length > 0 && caption(list, unit, percent, described, whose),
    unit === AUTHORS && (await peopleNote(page, scope, people)),
    list.results.length > 0
      ? await rowTable(page, unit, { list, address, signal }, list.meta.by)
      : empty(
          `No ${unit.one.toLowerCase()}${whose} can be ranked on ${described}.`,
          unranked(list),
          list.meta.min_publications > 1 && " Ask for fewer articles.",
        ),
    source(address, AS_CSV),
  ];
}

/** The label as it reads within a sentence, where the S-index keeps its capital. @param {string} metric */
export function named(metric) {
  const label = [...METRICS, SNIP].find(({ key }) => key === metric)?.label ?? metric;
  return label.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
}

/**
 * @param {number} count
 * @param {Unit} unit
 */
export function countedUnits(count, { one, label }) {
  return counted(count, one.toLowerCase(), label.toLowerCase());
}

/** @param {Ranking} ranking */
function unranked({ meta: { unranked = 0, by } }) {
  return unranked > 0 && ` ${counted(unranked, "author has", "authors have")} no ${named(by)}, and so no rank.`;
}

/**
 * @param {Ranking} ranking
 * @param {Unit} unit
 * @param {string} percent
 * @param {string} scope
 * @param {string} whose
 */
function caption(ranking, unit, percent, scope, whose) {
  const { meta } = ranking;
  const isCut = Number(percent) < 100;
  return h(
    "p",
    { class: "caption" },
    isCut && `The top ${percent}% of `,
    countedUnits(meta.population, unit),
    whose && h("strong", {}, whose),
    meta.min_publications > 1 && ` with at least ${meta.min_publications} articles`,
    ` by ${named(meta.by)}${meta.by === "m_index" ? ` as of ${meta.as_of}` : ""}, counting `,
    h("strong", {}, scope),
    isCut ? `: everyone ranked ${number(meta.cutoff)} or better.` : ". Ties share a rank.",
    meta.count > meta.cutoff && ` Ties share a rank, which makes ${countedUnits(meta.count, unit)}.`,
    unranked(ranking),
    " Tick a few to compare them.",
    h("span", { class: "name-only-legend" }, ` ${NAME_ONLY_LEGEND}`),
  );
}

/**
 * @param {Page} page
 * @param {Unit} unit
 * @param {Pages<Row>} pages With at least one row.
 * @param {string} by
 */
export async function rowTable(page, unit, pages, by) {
  const rows = pages.list.results;
  const offered = await metricsOf(unit);
  const usual = offered.filter(({ key }) => ALWAYS_SHOWN.includes(key));
  if (rows.some(({ snip }) => snip != null)) usual.push(SNIP);
  const chosen = [...METRICS, SNIP].find(({ key }) => key === by) ?? usual[0];
  const highlights = highlightColumns(
    unit,
    offered.some(({ key }) => key === "citations"),
  );
  /** @param {Row} row */
  const folded = (row) => highlights.map(({ label, cell }) => h("li", {}, `${label}: `, cell(row)));
  /** @type {import("./columns.js").Column[]} */
  const rank = [{ label: "Rank", class: "rank", cell: (row) => number(row.rank) }];
  return table(pages, [
    ...(rows[0].rank ? rank : []),
    { label: unit.one, cell: (row) => [nameCell(unit, row), h("ul", { class: "folded-columns" }, folded(row))] },
    chosenColumn(chosen, rows),
    ...usual.filter(({ key }) => key !== chosen.key).map((figure) => figureColumn(figure, "minor")),
    ...highlights,
    tickColumn(page, unit),
  ]);
}
