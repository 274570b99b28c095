// The ranking of journals, countries or any other unit, and a search among them.

import { api, get } from "../lib/api.js";
import { h, later } from "../lib/dom.js";
import { JOURNALS, ORGANIZATIONS, TEAMS, offeredUnits } from "../lib/units.js";
import { SNIP } from "../parts/columns.js";
import { controls, filterField } from "../parts/controls.js";
import { metricsOf, options } from "../parts/notices.js";
import { descendantsSwitch } from "../parts/organization.js";
import {
  countedUnits,
  cutoffFields,
  impactFields,
  metricField,
  named,
  ranking,
  rankingAddress,
  rowTable,
} from "../parts/ranking.js";
import { empty, heading, region } from "../parts/region.js";
import { describeScope } from "../parts/scope.js";
import { shortlist } from "../parts/shortlist.js";
import { AS_TABLE, source } from "../parts/source.js";
import { noTeams, teamHint } from "../parts/team.js";

/** @import { Page } from "../lib/route.js" */
/** @import { List, Row } from "../lib/types.js" */
/** @import { Unit } from "../lib/units.js" */

const ROWS = 25;
/** Only a list can be in these orders, or be searched. It has no ranks. */
const LISTS_ONLY = ["snip", "id"];
const LIST_ORDERS = ["citations", "avg_citations", ...LISTS_ONLY];

/**
 * @param {Page} page
 * @param {Unit} unit
 */
export function unitsView(page, unit) {
  // Earlier addresses give the order as `sort`.
  page.watch(
    () => page.get("sort"),
    (sort) => sort && page.set({ sort: null, by: LIST_ORDERS.includes(sort) ? sort : null }, "replaceState"),
  );
  const isList = () => Boolean(page.get("q")) || LISTS_ONLY.includes(page.get("by"));
  const address = () =>
    isList()
      ? api([unit.name], { ...page.pick("q"), sort: listOrder(page), ...page.scope, limit: ROWS })
      : rankingAddress(page, unit, page.scope, ROWS);
  const cutoffs = cutoffFields(page);
  page.watch(
    () => String(isList()),
    () => cutoffs.forEach((field) => (field.hidden = isList())),
  );
  const parts = unit === ORGANIZATIONS && descendantsSwitch(page);
  const content = () => [
    controls(filterField(page, "Find by name"), later(orderField(page, unit)), cutoffs, parts, impactFields(page)),
    region(page, address, (address, signal) =>
      isList() ? list(page, unit, address, signal) : ranking(page, unit, page.scope, address, signal),
    ),
    shortlist(page, unit),
    unit === ORGANIZATIONS && teamHint(),
  ];
  const teams = () => options.then(() => (offeredUnits().includes(TEAMS) ? content() : noTeams()));
  return [heading(page, "Ranking", unit.label), unit === TEAMS ? later(teams()) : content()];
}

/** @param {Page} page */
function listOrder(page) {
  return LIST_ORDERS.find((order) => order === page.get("by"));
}

/**
 * @param {Page} page
 * @param {Unit} unit
 */
async function orderField(page, unit) {
  const hasSnip =
    unit === JOURNALS &&
    get(api(["journals"], { sort: "snip", limit: 1 }), page.signal).then(
      ({ results }) => results[0]?.snip != null,
      () => true,
    );
  return metricField(page, [...(await metricsOf(unit)), ...((await hasSnip) ? [SNIP] : [])]);
}

/**
 * @param {Page} page
 * @param {Unit} unit
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function list(page, unit, address, signal) {
  const [q, by] = [page.get("q"), listOrder(page) ?? "publications"];
  /** @type {[List<Row>, string]} */
  const [list, scope] = await Promise.all([get(address, signal), describeScope(page.scope)]);
  const matching = q && ` with “${q}” in the name`;
  if (list.results.length === 0) return empty(`No ${unit.one.toLowerCase()}${matching} is found among ${scope}.`);
  return [
    h(
      "p",
      { class: "caption" },
      `${countedUnits(list.meta.count, unit)}${matching}, in order of ${named(by)}, counting `,
      h("strong", {}, scope),
      ".",
      q && " A search shows no ranks; each one's page does.",
    ),
    await rowTable(page, unit, { list, address, signal }, by),
    source(address, AS_TABLE),
  ];
}
