// The ranking of authors, or of any other unit.

import { api, get } from "../lib/api.js";
import { h, later } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { ENOUGH_ARTICLES, INDICATORS, isImpact, isMean } from "../lib/impact.js";
import { METRICS } from "../lib/metrics.js";
import { METHOD } from "../lib/scope.js";
import { AUTHORS } from "../lib/units.js";
import {
  RANK,
  SNIP,
  chosenColumn,
  figureColumn,
  foldedColumns,
  highlightColumns,
  nameCell,
  severalLegend,
} from "./columns.js";
import { choice, controls, numberField } from "./controls.js";
import { impactKey, intervalColumn, weaknesses } from "./impact-columns.js";
import { IMPACT_FIGURES, methodFields, unmatched } from "./impact.js";
import { table } from "./lists.js";
import { metricsOf } from "./notices.js";
import { describePeople, peopleField, peopleNote, peopleOn } from "./people.js";
import { empty, note, region, section } from "./region.js";
import { describeBasis, describeScope } from "./scope.js";
import { shortlist, tickColumn } from "./shortlist.js";
import { AS_TABLE, source } from "./source.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { Scope } from "../lib/scope.js" */
/** @import { Figure, Ranking, Row } from "../lib/types.js" */
/** @import { Unit } from "../lib/units.js" */
/** @import { Pages } from "./lists.js" */
/** @import { People } from "./people.js" */
/**
 * @typedef {{
 *   fields: Child, address: () => string, load: (address: string, signal: AbortSignal) => Promise<Child>,
 * }} AuthorRanking
 */

const ALWAYS_SHOWN = ["publications", "citations", "avg_citations", "h_index"];
const SHOWN_WITH_IMPACT = ["publications", "citations", "mncs", "pp_top10"];

/** The top 1% of a keyword's authors, or of those with enough articles, is often one person. @param {Page} page */
const usualPercent = (page) => (page.section === "" && !isMean(page.get("by")) ? 1 : 100);
/** @param {Page} page */
const usualMinimum = (page) => (isMean(page.get("by")) ? ENOUGH_ARTICLES : 1);

/**
 * @param {Page} page
 * @param {number} limit
 * @param {() => Scope} scope
 * @param {{caveat?: Child, own?: People}} [about] With `own`, these are the people of the page's subject.
 */
export function topAuthors(page, limit, scope, { caveat, own } = {}) {
  const { fields, address, load } = authorRanking(page, limit, scope, own);
  const content = region(page, address, load);
  return section(own ? "People" : "Top authors", controls(fields), caveat, content, shortlist(page, AUTHORS));
}

/**
 * @param {Page} page
 * @param {number} limit
 * @param {() => Scope} scope
 * @param {People} [own]
 * @returns {AuthorRanking}
 */
export function authorRanking(page, limit, scope, own) {
  const people = () => own ?? peopleOn(page);
  return {
    fields: [
      later(metricsOf(AUTHORS).then((offered) => metricField(page, offered))),
      cutoffFields(page),
      !own && later(peopleField(page)),
      impactFields(page),
    ],
    address: () => rankingAddress(page, AUTHORS, { ...people(), ...scope() }, limit),
    load: (address, signal) => ranking(page, AUTHORS, scope(), address, signal, people()),
  };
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
  const percent = { fallback: () => usualPercent(page), min: 0, max: 100, decimal: true };
  return [
    numberField(page, "percent", "Top percent", percent),
    numberField(page, "min_publications", "Min. articles", { fallback: () => usualMinimum(page), min: 1 }),
  ];
}

/** Shown in a ranking by impact. A search is no ranking. @param {Page} page */
export function impactFields(page) {
  const fields = h("div", { class: "fields" }, methodFields(page));
  const apply = () => isImpact(page.get("by")) && !page.get("q");
  page.watch(
    () => String(apply()),
    () => (fields.hidden = !apply()),
  );
  return fields;
}

/**
 * @param {Page} page
 * @param {Unit} unit
 * @param {Scope} scope
 * @param {number} limit
 */
export function rankingAddress(page, unit, scope, limit) {
  const [by, percent] = [page.get("by"), page.get("percent") || usualPercent(page)];
  const min_publications = page.get("min_publications") || (isMean(by) ? ENOUGH_ARTICLES : null);
  const method = isImpact(by) && { ...page.pick(...METHOD), intervals: INDICATORS[by].interval && true };
  return api([`top-${unit.name}`], { percent, by, min_publications, ...method, ...scope, limit });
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
  const { by, min_publications: least } = list.meta;
  const impact = IMPACT_FIGURES.filter(({ key }) => key === by);
  return [
    list.results.length > 0 && [
      caption(list, unit, percent, described, whose),
      impact.length > 0 && impactKey(list.results[0].impact, impact),
      unit === AUTHORS && severalLegend(isImpact(by) ? null : page.get("by")),
    ],
    unit === AUTHORS && (await peopleNote(page, scope, people)),
    list.results.length > 0
      ? await rowTable(page, unit, { list, address, signal }, by)
      : empty(
          `No ${unit.one.toLowerCase()}${whose}${withAtLeast(least)} can be ranked on ${described}.`,
          unranked(list, unit),
          least > 1 && " Ask for fewer articles.",
        ),
    list.results.length === 0 &&
      impact.length > 0 &&
      page.get("baseline") === "world" &&
      note(unmatched({ normalize_by: page.get("normalize_by") === "year" ? "year" : "field" })),
    source(address, AS_TABLE),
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

/** @param {number} least */
function withAtLeast(least) {
  return least > 1 ? ` with at least ${number(least)} articles` : "";
}

/**
 * @param {Ranking} ranking
 * @param {Unit} unit
 */
function unranked({ meta: { unranked = 0, by } }, unit) {
  const lack = `${unranked === 1 ? "has" : "have"} no ${isImpact(by) ? "scored article to count" : named(by)}`;
  return unranked > 0 && ` ${countedUnits(unranked, unit)} ${lack}, and so no rank.`;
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
    meta.min_publications > 1 && h("strong", {}, withAtLeast(meta.min_publications)),
    ` by ${named(meta.by)}${meta.by === "m_index" ? ` as of ${meta.as_of}` : ""}, counting `,
    h("strong", {}, scope),
    isCut ? `: everyone ranked ${number(meta.cutoff)} or better.` : ". Ties share a rank.",
    meta.count > meta.cutoff && ` Ties share a rank, which makes ${countedUnits(meta.count, unit)}.`,
    unranked(ranking, unit),
    isMean(meta.by) && " With few articles, one lucky one can top this list.",
    " Tick a few to compare them.",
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
  const impact = IMPACT_FIGURES.find(({ key }) => key === by);
  const usual = offered.filter(({ key }) => (impact ? SHOWN_WITH_IMPACT : ALWAYS_SHOWN).includes(key));
  if (rows.some(({ snip }) => snip != null)) usual.push(SNIP);
  const chosen = [...METRICS, SNIP].find(({ key }) => key === by) ?? usual[0];
  const cited = offered.some(({ key }) => key === "citations");
  // The intervals need their room.
  const highlights = impact ? [] : highlightColumns(unit, cited);
  /** @param {Row} row */
  const underName = (row) => (impact ? weaknesses(row) : foldedColumns(highlights, row));
  return table(pages, [
    ...(rows[0].rank ? [RANK] : []),
    { label: unit.one, cell: (row) => [nameCell(unit, row), underName(row)] },
    impact && isMean(by) ? intervalColumn(impact, rows) : chosenColumn(chosen, rows),
    ...usual.filter(({ key }) => key !== chosen.key).map((figure) => figureColumn(figure, "minor")),
    ...highlights,
    tickColumn(page, unit),
  ]);
}
