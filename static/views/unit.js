// One journal, organisation or any other unit, or several that go by one name.

import { api, get, withQuery } from "../lib/api.js";
import { h, joined, set } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { canNarrow, hasDescendants } from "../lib/scope.js";
import { categoriesLike } from "../lib/suggestions.js";
import { CATEGORIES, JOURNALS, KEYWORDS, ORGANIZATIONS, TEAMS, nameIn } from "../lib/units.js";
import { hubNetwork, neighbourNetwork } from "../network/sections.js";
import { articleList, articleOrder } from "../parts/articles.js";
import { controls } from "../parts/controls.js";
import { figures } from "../parts/lists.js";
import { hasCitations, options } from "../parts/notices.js";
import { organizationFacts } from "../parts/organization.js";
import { overview } from "../parts/overview.js";
import { partners } from "../parts/partners.js";
import { journals, profile } from "../parts/profile.js";
import { topAuthors } from "../parts/ranking.js";
import { heading, note, region, section } from "../parts/region.js";
import { teamFacts } from "../parts/team.js";
import { scopeButton, unitLink } from "../parts/unit-link.js";
import { toWorkbench } from "../workbench/links.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { List, Overview, Row } from "../lib/types.js" */
/** @import { Unit } from "../lib/units.js" */
/**
 * With `members`, the name stands for several.
 * @typedef {{id: string, name: string, kind: string, members?: Row[], facts?: Child}} Subject
 */

/**
 * @param {Page} page
 * @param {Unit} unit
 */
export function unitView(page, unit) {
  return region(
    page,
    () => api([unit.name, page.id]),
    async (address, signal) => {
      const [subject] = await Promise.all([subjectOf(page, unit, address, signal), options]);
      if (page.moveTo(subject.id)) return null;
      const isOne = !subject.members;
      // An article has one journal, so journals share none.
      const overlaps = isOne && unit !== JOURNALS;
      return [
        heading(page, subject.kind, subject.name, about(unit, subject)),
        subject.facts,
        isOne
          ? profile(page, unit)
          : [caveat(page, unit), overview(page, () => within(page, unit), totals, { withImpact: true })],
        h(
          "div",
          {},
          unit.members
            ? topAuthors(page, 10, () => page.scope, { own: { [unit.members]: [page.id] } })
            : topAuthors(page, 10, () => within(page, unit), { caveat: caveat(page, unit) }),
          overlaps && neighbourNetwork(page, unit),
          (unit === JOURNALS || unit === CATEGORIES) && hubNetwork(page),
          overlaps && journals(page),
          articles(page, unit, isOne),
          (unit === ORGANIZATIONS || unit === TEAMS) && partners(page, subject.name),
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
async function subjectOf(page, unit, address, signal) {
  const { id } = page;
  if (unit === ORGANIZATIONS) return organization(page, address, signal);
  if (unit === CATEGORIES) {
    const { named: members, spelling: name } = await categoriesLike(id, signal);
    const kind = members[0]?.superdomain === name ? "Superdomain" : "Subdomain";
    if (members.length > 1) return { id: name, name, kind, members };
  }
  try {
    const row = await get(address, signal);
    return { id: row.id, name: nameIn(unit, row), kind: unit.one, facts: unit === TEAMS && teamFacts(row) };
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
 * @param {Page} page
 * @param {string} address
 * @param {AbortSignal} signal
 * @returns {Promise<Subject>}
 */
async function organization(page, address, signal) {
  const own = await get(address, signal).catch((error) => (error.status === 404 ? null : Promise.reject(error)));
  // One with no article of its own is served only with its sub-organisations.
  const row = own ?? (await get(withQuery(address, { descendants: true }), signal));
  if (!own) page.watchScope((scope) => hasDescendants(scope) || page.set({ descendants: true }, "replaceState"));
  return { id: row.id, name: row.name, kind: ORGANIZATIONS.one, facts: await organizationFacts(page, row, !own) };
}

/**
 * @param {Unit} unit
 * @param {Subject} subject
 */
function about(unit, { id, name, members }) {
  const toScope = set(scopeButton(unit, id, "Add to the scope"), { class: "plain" });
  if (!members) {
    const compare = h("a", { href: href("compare", "", { unit: unit.name, id }) }, "Compare with others");
    return [
      joined([id.toLowerCase() !== name.toLowerCase() && h("code", {}, id), compare, toScope], " · "),
      unit === ORGANIZATIONS && toWorkbench("organizations", id, "Merge, or correct its addresses"),
      unit === TEAMS && toWorkbench("teams", id, "Change its members"),
      unit === KEYWORDS && toWorkbench("keywords", id, "Join it to another spelling"),
    ];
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
