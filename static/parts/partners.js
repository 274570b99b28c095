// Whom to work with: those who write on the same things, but not yet together.

import { api, get } from "../lib/api.js";
import { h, joined, later } from "../lib/dom.js";
import { counted, number, shortened } from "../lib/format.js";
import { href } from "../lib/route.js";
import { isNarrowed } from "../lib/scope.js";
import { AUTHORS, KEYWORDS, ORGANIZATIONS, offeredUnits } from "../lib/units.js";
import { controls } from "./controls.js";
import { pager } from "./lists.js";
import { hasCitations, options } from "./notices.js";
import { mainAffiliation } from "./organization.js";
import { empty, region, section } from "./region.js";
import { describeScope } from "./scope.js";
import { AS_TABLE, source } from "./source.js";
import { unitLink } from "./unit-link.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/route.js" */
/** @import { Named, Partner, Partners } from "../lib/types.js" */
/** @import { Unit } from "../lib/units.js" */

const LONGEST_TITLE = 70;
const WORKS_NAMED = 2;

/**
 * It can be a costly question, so it waits to be asked.
 * @param {Page} page
 * @param {string} name The subject's.
 */
export function partners(page, name) {
  const listed = () => [AUTHORS, ORGANIZATIONS].find((unit) => unit.name === page.get("partners"));
  function address() {
    const unit = listed()?.name;
    return unit ? api([page.section, page.id, "potential-partners"], { unit, ...page.scope, limit: 10 }) : "";
  }
  /** @param {Unit} unit */
  function button(unit) {
    const onclick = () => page.set({ partners: listed() === unit ? null : unit.name }, "replaceState");
    const element = h("button", { onclick }, `Suggest ${unit.label.toLowerCase()}`);
    page.watch(
      () => String(listed() === unit),
      (pressed) => (element.ariaPressed = pressed),
    );
    return element;
  }
  const about = `Those who write on the same keywords and cite the same works as ${name}, but share no article here.`;
  const organizations = options.then(() => offeredUnits().includes(ORGANIZATIONS) && button(ORGANIZATIONS));
  return section(
    "Whom to work with",
    h("p", { class: "caption" }, about),
    controls(button(AUTHORS), later(organizations)),
    region(page, address, async (address, signal) => {
      const unit = listed();
      return unit && suggestions(page, unit, address, signal);
    }),
  );
}

/**
 * @param {Page} page
 * @param {Unit} unit
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function suggestions(page, unit, address, signal) {
  /** @type {[Partners, string, boolean]} */
  const [list, scope, cited] = await Promise.all([get(address, signal), describeScope(page.scope), hasCitations]);
  if (list.results.length === 0) {
    return empty(`No ${unit.one.toLowerCase()} can be suggested from the keywords and references of ${scope}.`);
  }
  const items = h("ol", { class: "partners" });
  return [
    h("p", { class: "caption" }, "The closest come first, judged on ", h("strong", {}, scope), ".", limits(page, list)),
    items,
    pager({ list, address, signal }, items, (partner) => suggestion(unit, partner, cited)),
    source(address, AS_TABLE),
  ];
}

/**
 * @param {Page} page
 * @param {Partners} list
 */
function limits(page, { meta: { compared_articles: compared, subject_articles: all, terms_left_out: leftOut } }) {
  return [
    compared < all && ` Only the latest ${number(compared)} of their own ${number(all)} articles are compared.`,
    leftOut > 0 && " The commonest keywords and references are passed over.",
    isNarrowed(page.scope) && " The chains run through the whole collection.",
  ];
}

/**
 * @param {Unit} unit
 * @param {Partner} partner
 * @param {boolean} cited
 */
function suggestion(unit, partner, cited) {
  const link = (/** @type {Named} */ { id, name }) => h("a", { href: href(unit.name, id) }, name);
  const size = [counted(partner.publications, "article"), cited && counted(partner.citations, "citation")];
  const keywords = partner.keywords.map(({ id, name }) => h("a", { href: href(KEYWORDS.name, id) }, name));
  // A title says more than an id.
  const named = partner.references.toSorted((a, b) => Number(!a.title) - Number(!b.title)).slice(0, WORKS_NAMED);
  const works = named.map(({ id, title }) =>
    h("a", { href: href("articles", id), title }, title ? shortened(title, LONGEST_TITLE) : id),
  );
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("strong", {}, unit === AUTHORS ? link(partner) : unitLink(unit, partner)),
      mainAffiliation(partner.organization),
      h("small", {}, joined(size, " · ")),
    ),
    h(
      "div",
      {},
      shared(partner.shared_keywords, "keyword", keywords),
      shared(partner.shared_references, "cited work", works),
      h("p", {}, path(unit, partner.path.map(link))),
    ),
  );
}

/**
 * @param {number} count
 * @param {string} what
 * @param {Child[]} examples
 */
function shared(count, what, examples) {
  const lead = count > examples.length ? ", such as " : ": ";
  const named = examples.length > 0 && [lead, joined(examples, "; ")];
  return count > 0 && h("p", {}, h("b", {}, `${counted(count, what)} in common`), named);
}

/**
 * @param {Unit} unit
 * @param {Child[]} stops
 */
function path(unit, stops) {
  const steps = unit === AUTHORS ? "co-authors" : "shared articles";
  if (stops.length === 0) return `No chain of ${steps} was found between them.`;
  return [h("b", {}, `Reached through ${steps}`), ": ", joined(stops, " → ")];
}
