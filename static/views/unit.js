// One journal, country or any other unit, or several that go by one name.

import { api, get } from "../lib/api.js";
import { h, joined, set } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { canNarrow } from "../lib/scope.js";
import { categoriesLike } from "../lib/suggestions.js";
import { CATEGORIES, JOURNALS, nameIn } from "../lib/units.js";
import { hubNetwork, neighbourNetwork } from "../network/sections.js";
import { articleList, articleOrder } from "../parts/articles.js";
import { controls } from "../parts/controls.js";
import { figures } from "../parts/lists.js";
import { hasCitations } from "../parts/notices.js";
import { overview } from "../parts/overview.js";
import { journals, profile } from "../parts/profile.js";
import { topAuthors } from "../parts/ranking.js";
import { heading, note, region, section } from "../parts/region.js";
import { scopeButton, unitLink } from "../parts/unit-link.js";

/** @import { Page } from "../lib/route.js" */
/** @import { List, Overview, Row } from "../lib/types.js" */
/** @import { Unit } from "../lib/units.js" */
/** With `members`, the name stands for several. @typedef {{id: string, name: string, kind: string, members?: Row[]}} Subject */

/**
 * @param {Page} page
 * @param {Unit} unit
 */
export function unitView(page, unit) {
  return region(
    page,
    () => api([unit.name, page.id]),
    async (address, signal) => {
      const subject = await subjectOf(page, unit, address, signal);
      if (page.moveTo(subject.id)) return null;
      const isOne = !subject.members;
      // An article has one journal, so journals share none.
      const overlaps = isOne && unit !== JOURNALS;
      return [
        heading(page, subject.kind, subject.name, about(unit, subject)),
        isOne ? profile(page, unit) : [caveat(page, unit), overview(page, () => within(page, unit), totals)],
        h(
          "div",
          {},
          topAuthors(page, 10, () => within(page, unit), caveat(page, unit)),
          overlaps && neighbourNetwork(page, unit),
          (unit === JOURNALS || unit === CATEGORIES) && hubNetwork(page),
          overlaps && journals(page),
          articles(page, unit, isOne),
        ),
      ];
    },
  );
}

/**
 * @param {Page} page
 * @param {Unit} unit
 * @param {string} address
 * @param {AbortSignal} signal
 * @returns {Promise<Subject>}
 */
async function subjectOf({ id }, unit, address, signal) {
  if (unit === CATEGORIES) {
    const { named: members, spelling: name } = await categoriesLike(id, signal);
    const kind = members[0]?.superdomain === name ? "Superdomain" : "Subdomain";
    if (members.length > 1) return { id: name, name, kind, members };
  }
  try {
    /** @type {Row} */
    const row = await get(address, signal);
    return { id: row.id, name: nameIn(unit, row), kind: unit.one };
  } catch (error) {
    if (unit !== JOURNALS) throw error;
    /** @type {List<Row>} */
    const { results } = await get(api(["journals"], { q: id }), signal);
    const members = results.filter((row) => nameIn(unit, row).toLowerCase() === id.toLowerCase());
    if (members.length < 2) throw error;
    return { id, name: id, kind: "Journals of one title", members };
  }
}

/**
 * @param {Unit} unit
 * @param {Subject} subject
 */
function about(unit, { id, name, members }) {
  const toScope = set(scopeButton(unit, id, "Add to the scope"), { class: "plain" });
  if (!members) {
    const compare = h("a", { href: href("compare", "", { unit: unit.name, id }) }, "Compare with others");
    return joined([id.toLowerCase() !== name.toLowerCase() && h("code", {}, id), compare, toScope], " · ");
  }
  const links = members.map((member) => unitLink(unit, member));
  const summary = h("summary", {}, `${members.length} ${unit.label.toLowerCase()}`);
  return [h("details", {}, summary, joined(links, "; ")), toScope];
}

/**
 * The scope, with the page's subject in place of any others of its kind.
 * @param {Page} page
 * @param {Unit} unit
 */
function within(page, unit) {
  return { ...page.scope, [unit.filter]: [page.id] };
}

/**
 * Shown while `within` is wider than the scope.
 * @param {Page} page
 * @param {Unit} unit
 */
function caveat(page, unit) {
  const element = note(`The other ${unit.label.toLowerCase()} in the scope do not narrow this part of the page.`);
  page.watchScope((scope) => (element.hidden = canNarrow(scope, unit, page.id)));
  return element;
}

/**
 * @param {Page} page
 * @param {Unit} unit
 * @param {boolean} isOne
 */
function articles(page, unit, isOne) {
  // Its own route can apply any scope, but has one order.
  const needsOwnRoute = () => isOne && !canNarrow(page.scope, unit, page.id);
  const address = () =>
    needsOwnRoute()
      ? api([unit.name, page.id, "articles"], { ...page.scope, limit: 10 })
      : api(["articles"], { ...within(page, unit), ...page.pick("sort"), limit: 10 });
  const order = controls(articleOrder(page));
  page.watchScope(() => (order.hidden = needsOwnRoute()));
  return section("Articles", order, !isOne && caveat(page, unit), region(page, address, articleList));
}

/**
 * Several together have no rank.
 * @param {Overview} counts
 * @param {string} scope
 */
async function totals(counts, scope) {
  const all = [
    { label: "Articles", value: number(counts.articles) },
    { label: "Citations", value: number(counts.citations) },
    { label: "Citations per article", value: number(counts.avg_citations, 1) },
  ];
  return [
    h("p", { class: "caption" }, "The totals count ", h("strong", {}, scope), "."),
    figures((await hasCitations) ? all : all.slice(0, 1)),
  ];
}
