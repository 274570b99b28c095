// What is known of an organisation beyond its figures, and the organisations of an author or an article.

import { h, joined, later } from "../lib/dom.js";
import { REGIONS, counted, placeOf, spelledOut, timespan } from "../lib/format.js";
import { COUNTRIES, ORGANIZATIONS } from "../lib/units.js";
import { toggle } from "./controls.js";
import { factList, folded } from "./lists.js";
import { collection, options } from "./notices.js";
import { unitLink } from "./unit-link.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Affiliation, Article, Named, Organization } from "../lib/types.js" */

const ROR_ID = /^ror:(0[a-z0-9]{6}\d\d)$/;
const UNMATCHED = "Its name and country in addresses, with no registry's record. Another spelling may be listed apart.";

/** @param {Named} organization */
const link = (organization) => unitLink(ORGANIZATIONS, organization);

/** @param {Page} page */
const descendantsToggle = (page) => toggle(page, "descendants", "Include sub-organisations", { on: "true" });

/**
 * Offered only if some organisation is part of another.
 * @param {Page} page
 */
export function descendantsSwitch(page) {
  return later(options.then((known) => (known?.has_hierarchy || page.get("descendants")) && descendantsToggle(page)));
}

/**
 * @param {Page} page
 * @param {Organization} organization
 * @param {boolean} isOnlyParent Whether all its articles are its sub-organisations'.
 */
export async function organizationFacts(page, organization, isOnlyParent) {
  const { id, city, country, types, parents, children, other_names: names } = organization;
  // Invented ids may by chance be those of real organisations.
  const ror = !(await collection)?.synthetic && ROR_ID.exec(id)?.[1];
  const place = [city, country && unitLink(COUNTRIES, { id: country, name: REGIONS.of(country) })];
  const counting = isOnlyParent
    ? h("small", {}, "No article gives its own address, so theirs are always counted here.")
    : descendantsToggle(page);
  return factList(
    [
      ["Place", placeOf(organization) && joined(place, ", ")],
      ["Type", types.map(spelledOut).join(", ")],
      ["Also called", folded(names.map((name) => h("bdi", {}, name)))],
      ["Registry", ror && h("a", { href: `https://ror.org/${ror}`, rel: "noreferrer" }, `ror.org/${ror}`)],
      ["Known by", id.startsWith("name:") && UNMATCHED],
      ["Part of", folded(parents.map(link))],
      [
        "Sub-organisations",
        (children.length > 0 || isOnlyParent) && [folded(children.map(link)), h("div", {}, counting)],
      ],
    ],
    "brief",
  );
}

/** The line under an author's name in a list. @param {Named | null | undefined} organization */
export function mainAffiliation(organization) {
  return organization && h("small", { class: "affiliation" }, link(organization));
}

/** @param {Affiliation[]} all */
export function affiliations(all) {
  const items = all.map((one) => {
    const years = one.first_year === null ? "" : `, ${timespan(one.first_year, one.last_year)}`;
    return [link(one), " ", h("small", {}, counted(one.articles, "article"), years)];
  });
  return factList([["Affiliations", folded(items)]], "brief");
}

/** Each with the authors who gave it as theirs. @param {Article} article */
export function organizationsOf({ organizations, authors }) {
  const items = organizations.map((organization) => {
    const people = authors.filter((author) => author.organizations.some(({ id }) => id === organization.id));
    const names = people.map(({ name }) => name).join(", ");
    return h("li", {}, link(organization), names && h("small", { class: "affiliation" }, names));
  });
  return items.length > 0 && h("ul", {}, items);
}
