// A few authors, or a few of any other unit, side by side.

import { api, get, withQuery } from "../lib/api.js";
import { h, later, uniqueId } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { isImpact } from "../lib/impact.js";
import { href } from "../lib/route.js";
import { METHOD, sharing } from "../lib/scope.js";
import { find } from "../lib/suggestions.js";
import { AUTHORS, JOURNALS, ORGANIZATIONS, nameIn, offeredUnits, unitNamed } from "../lib/units.js";
import { figureColumn, nameCell, severalLegend } from "../parts/columns.js";
import { combobox } from "../parts/combobox.js";
import { comparisonChart } from "../parts/comparison-chart.js";
import { choice, controls, labelled, select } from "../parts/controls.js";
import { impactKey, intervalColumn, weaknesses } from "../parts/impact-columns.js";
import { IMPACT_FIGURES, methodFields } from "../parts/impact.js";
import { wideTable } from "../parts/lists.js";
import { hasCitations, hasImpact, metricsOf, options } from "../parts/notices.js";
import { descendantsSwitch } from "../parts/organization.js";
import { asPictures } from "../parts/picture.js";
import { empty, heading, region, section } from "../parts/region.js";
import { describeScope } from "../parts/scope.js";
import { AS_JSON, AS_TABLE, source } from "../parts/source.js";
import { teamHint } from "../parts/team.js";
import { letter } from "../statistics/plot.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { Compared, List } from "../lib/types.js" */
/** @import { Unit } from "../lib/units.js" */
/** @import { Column } from "../parts/lists.js" */

const SUGGESTIONS = 8;

/** @param {Page} page */
export function compareView(page) {
  const address = () => api(["compare"], { unit: page.get("unit") || "authors", id: page.all("id"), ...page.scope });
  return [
    heading(page, "Side by side", "Compare"),
    controls(later(options.then(() => fields(page)))),
    region(page, address, async (address, signal) => {
      await options;
      const unit = unitOn(page);
      if (page.all("id").length === 0) {
        const ranking = h("a", { href: href(unit === AUTHORS ? "" : unit.name) }, "their ranking");
        return empty(`Add a few ${unit.label.toLowerCase()} by name, or tick them in `, ranking, ".");
      }
      const [rows, scope] = await Promise.all([compared(unit, address, signal), describeScope(page.scope)]);
      return [
        h("p", { class: "caption" }, "Every figure counts ", h("strong", {}, scope), "."),
        severalLegend(),
        await figureTable(page, unit, rows),
        source(address, [...AS_TABLE, ...AS_JSON]),
        (await hasImpact) && impact(page, unit, rows, address, signal),
        await byYear(page, unit, rows, address, signal),
        unit !== JOURNALS && rows.length > 1 && section("Shared articles", sharedTable(page, unit, rows)),
        unit === AUTHORS && teamHint(),
      ];
    }),
  ];
}

/**
 * @param {Unit} unit
 * @param {string} address
 * @param {AbortSignal} signal
 * @returns {Promise<Compared[]>}
 */
async function compared(unit, address, signal) {
  /** @type {List<Compared>} */
  const { results } = await get(address, signal);
  if (unit === ORGANIZATIONS) {
    // Only their places tell namesakes apart.
    const placed = results.map(async (row) => {
      const { city, country } = await get(api([unit.name, row.id], { descendants: true }), signal);
      return { ...row, city, country };
    });
    return Promise.all(placed);
  }
  if (unit !== AUTHORS) return results;
  // A comparison does not say who may be several people, or where they work.
  const authors = await get(api(["authors"], { id: results.map(({ id }) => id) }), signal);
  return results.map((row, at) => {
    const { identity, organizations } = authors.results[at];
    return { ...row, identity, organizations };
  });
}

/** @param {Page} page */
function unitOn(page) {
  return unitNamed(page.get("unit")) ?? AUTHORS;
}

/** @param {Page} page */
function fields(page) {
  const kinds = [AUTHORS, ...offeredUnits(), unitOn(page)];
  const kind = select(Object.fromEntries(kinds.map(({ name, label }) => [name, label])));
  kind.name = "unit";
  kind.addEventListener("change", () => page.set({ unit: kind.value, id: null }));
  const parts = h("div", {}, descendantsSwitch(page));
  page.watch(
    () => unitOn(page).name,
    (name) => {
      kind.value = name;
      parts.hidden = name !== ORGANIZATIONS.name;
    },
  );
  const { input, element } = combobox({
    attributes: { id: uniqueId(), class: "to-compare", placeholder: "Type a name" },
    suggest: async (q, signal) => {
      const found = await find(unitOn(page), q, SUGGESTIONS, signal);
      return { found: found.filter(({ isSeveral }) => !isSeveral) };
    },
    choose({ value }) {
      input.value = "";
      page.set({ unit: unitOn(page).name, id: [...new Set([...page.all("id"), value])] });
    },
  });
  return [
    labelled("What to compare", kind),
    h("div", { class: "field wide" }, h("label", { for: input.id }, "Add by name"), element),
    parts,
  ];
}

/**
 * @param {Unit} unit
 * @param {Compared[]} rows
 * @returns {Column<Compared>}
 */
function nameColumn(unit, rows) {
  return {
    label: unit.one,
    class: "name",
    cell: (row) => [h("b", {}, letter(rows.indexOf(row))), " ", nameCell(unit, row)],
  };
}

/**
 * @param {Page} page
 * @param {Unit} unit
 * @param {Compared[]} rows
 */
async function figureTable(page, unit, rows) {
  const known = (await metricsOf(unit)).filter(({ key }) => !isImpact(key) && rows.some((row) => row[key] != null));
  /** @param {Compared} row */
  function remover(row) {
    function onclick() {
      page.set({ id: rows.filter((other) => other !== row).map(({ id }) => id) });
      /** @type {HTMLElement | null} */ (document.querySelector("[name=unit]"))?.focus({ preventScroll: true });
    }
    return h("button", { class: "plain", "aria-label": `Remove ${nameIn(unit, row)}`, onclick }, "Remove");
  }
  return wideTable("Figures", rows, [
    nameColumn(unit, rows),
    ...known.map((figure) => figureColumn(figure)),
    { label: "Remove", class: "action", cell: remover },
  ]);
}

/**
 * @param {Page} page
 * @param {Unit} unit
 * @param {Compared[]} rows
 * @param {string} address
 * @param {AbortSignal} signal
 */
function impact(page, unit, rows, address, signal) {
  const drawn = IMPACT_FIGURES.filter(({ key }) => key === "mncs" || key === "pp_top10");
  /** @type {(address: string, signal: AbortSignal) => Promise<Child>} */
  async function load(address, signal) {
    /** @type {List<Compared>} */
    const { results } = await get(address, signal);
    const scored = rows.map((row, at) => ({ ...row, impact: results[at].impact }));
    const name = nameColumn(unit, scored);
    return [
      impactKey(scored[0].impact, drawn),
      wideTable("Impact of each", scored, [
        { ...name, cell: (row) => [name.cell(row), weaknesses(row)] },
        ...IMPACT_FIGURES.map((one) => (drawn.includes(one) ? intervalColumn(one, scored) : figureColumn(one))),
        { label: "Scored articles", class: "number", cell: (row) => number(row.impact.scored) },
      ]),
      source(address, AS_TABLE),
    ];
  }
  const byMethod = () => withQuery(address, { ...page.pick(...METHOD), intervals: true });
  return section("Impact", controls(methodFields(page)), region(page, byMethod, load, signal));
}

/**
 * @param {Page} page
 * @param {Unit} unit
 * @param {Compared[]} rows
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function byYear(page, unit, rows, address, signal) {
  const title = "By year";
  if (rows.every(({ years }) => years.length === 0)) return section(title, empty("No article here has a year."));
  const cited = await hasCitations;
  const key = () => (cited && page.get("chart") === "citations" ? "citations" : "publications");
  const draw = async () => [
    comparisonChart(unit, rows, key()),
    source(address, asPictures(page, `${unit.label} compared`)),
  ];
  const field = cited && controls(choice(page, "chart", "Show", { articles: "Articles", citations: "Citations" }));
  return section(title, field, region(page, key, draw, signal));
}

/**
 * @param {Page} page
 * @param {Unit} unit
 * @param {Compared[]} rows
 */
function sharedTable(page, unit, rows) {
  /** @param {string[]} pair */
  function listOf(pair) {
    if (unit === AUTHORS) return href("articles", "", { author: pair[0], coauthor: pair[1] });
    const shared = sharing(page.scope, unit, pair);
    return shared && href(unit.name, shared.id, shared.scope);
  }
  /** @type {(other: Compared, at: number) => Column<Compared>} */
  const column = (other, at) => ({
    label: `${letter(at)} ${nameIn(unit, other)}`,
    class: "number",
    cell(row) {
      const count = row.shared.find(({ id }) => id === other.id)?.articles;
      const list = count && listOf([row.id, other.id]);
      const label = `${number(count)} shared by ${nameIn(unit, row)} and ${nameIn(unit, other)}`;
      return list ? h("a", { href: list, "aria-label": label }, number(count)) : number(count);
    },
  });
  if (rows.every(({ shared }) => shared.every(({ articles }) => articles === 0))) {
    return empty("No two of them share an article.");
  }
  return wideTable("Articles that each pair shares", rows, [nameColumn(unit, rows), ...rows.map(column)]);
}
