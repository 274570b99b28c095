// Merges two organisations, and says whose an address is.

import { api, get } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { ALL_OF, counted, number, placeOf } from "../lib/format.js";
import { asSentence } from "../lib/messages.js";
import { href } from "../lib/route.js";
import { ORGANIZATIONS } from "../lib/units.js";
import { controls, filterField } from "../parts/controls.js";
import { empty, region, section } from "../parts/region.js";
import { caption } from "../statistics/panel.js";
import { perform } from "./change.js";
import { MARKED, sideBySide } from "./evidence.js";
import { chooser, form } from "./fields.js";
import { pairFields, pairOn } from "./pair.js";
import { changeButton, decision } from "./requests.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Named, Organization, Row } from "../lib/types.js" */
/** @typedef {{address: string, articles: number, organizations: Named[], reasons: string[]}} Address */
/** @typedef {{organization: Named | null, count: number, addresses: Address[]}} Addresses */

const ADDRESSES = 50;
const PEOPLE = 200;
/** A merge must keep the id of the first of these that either has. */
const REGISTRIES = ["ror:", "openalex:"];

/** @param {Named} organization */
const link = ({ id, name }) => h("a", { href: href("organizations", id) }, name);

/** @param {Page} page */
export function organizationsPart(page) {
  const sought = () => page.get("q") || (pairOn(page).length === 1 ? pairOn(page)[0] : "");
  return [
    caption(
      "Choose two organisations to merge them. To correct an address, choose its organisation or type a part of it.",
    ),
    pairFields(page, ORGANIZATIONS, filterField(page, "Find an address")),
    region(
      page,
      () => JSON.stringify(pairOn(page)),
      async (_, signal) => pairOn(page).length === 2 && merging(page, signal),
    ),
    region(page, sought, async (q, signal) => q && addressList(await addressesOf(q, signal), q)),
  ];
}

/**
 * @param {string} q
 * @param {AbortSignal} signal
 * @returns {Promise<Addresses>}
 */
function addressesOf(q, signal) {
  return get(api(["addresses"], { q, limit: ADDRESSES }), signal);
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function evidenceOf(id, signal) {
  // A parent may have no article of its own.
  const query = { descendants: true };
  /** @type {Organization & Named} */
  const organization = await get(api(["organizations", id], query), signal);
  const ranking = api(["top-authors"], { ...query, affiliated_with: organization.id, percent: 100, limit: PEOPLE });
  /** @type {[Addresses, {results: (Row & Named)[]}]} */
  const [{ addresses }, people] = await Promise.all([addressesOf(organization.id, signal), get(ranking, signal)]);
  return { ...organization, addresses, people: people.results };
}

/**
 * @param {Page} page
 * @param {AbortSignal} signal
 */
async function merging(page, signal) {
  const both = await Promise.all(pairOn(page).map((id) => evidenceOf(id, signal)));
  if (both[0].id === both[1].id) return empty(`These are one organisation already: ${both[0].name}.`);
  const best = REGISTRIES.map((scheme) => both.filter(({ id }) => id.startsWith(scheme))).find(
    (some) => some.length > 0,
  );
  const buttons = (best ?? both).map((kept) => {
    const [other] = both.filter((one) => one !== kept);
    const merge = decision(
      `Merge ${other.name} into ${kept.name}`,
      { action: "merge_organizations", organization: kept.id, other: other.id },
      `${kept.name} now has the addresses and articles of both.`,
    );
    const leave = () => page.set({ id: kept.id, and: null }, "replaceState");
    const which = kept.name === other.name ? kept.id : kept.name;
    return changeButton(`Merge, and keep “${which}”`, { ...merge, leave }, { class: "primary" });
  });
  return section(
    "Are these one organisation?",
    caption(MARKED),
    sideBySide(
      both,
      (one) => [link(one), " ", h("small", {}, one.id)],
      [
        ["Place", placeOf],
        ["Also called", (one) => one.other_names],
        ["Part of", (one) => one.parents.map(({ name }) => name)],
        ["Top authors", (one) => one.people.map(({ name }) => name)],
        ["Top addresses", (one) => one.addresses.map(({ address }) => address)],
      ],
      [["Articles", (one) => number(one.publications)]],
    ),
    h("div", { class: "buttons" }, buttons),
  );
}

/**
 * @param {Addresses} found
 * @param {string} q
 */
function addressList({ organization, count, addresses }, q) {
  if (count === 0)
    return empty(organization ? `${organization.name} has no address here.` : `No address holds “${q}”.`);
  const all = counted(count, "address", "addresses");
  return section(
    "Addresses",
    caption(
      organization ? [link(organization), ` has ${all}.`] : `${all} ${count === 1 ? "holds" : "hold"} “${q}”.`,
      count > addresses.length && ` These ${addresses.length} have the most articles. Find any other by its words.`,
    ),
    h("ul", { class: "cases" }, addresses.map(addressItem)),
  );
}

/** @param {Address} address */
function addressItem({ address, articles, organizations, reasons }) {
  const details = h("details", { class: "folded" }, h("summary", {}, "Assign it elsewhere"));
  details.addEventListener("toggle", () => details.append(assignment(address)), { once: true });
  const owners = organizations.length > 0 ? joined(organizations.map(link), " and ") : "no organisation";
  return h(
    "li",
    { "data-resume": true },
    h("strong", {}, address),
    h("p", {}, `On ${counted(articles, "article")}. Counts for `, owners, "."),
    h("p", { class: "reasons" }, reasons.map(asSentence).join(" ")),
    details,
  );
}

/** @param {string} address */
function assignment(address) {
  const { element, chips, chosen } = chooser(ORGANIZATIONS, "It is the address of");
  /** @param {Map<string, string>} owners */
  const assigning = (owners) =>
    decision(
      "Assign an address",
      { action: "assign_address", address, organizations: [...owners.keys()] },
      `“${address}” now counts for ${ALL_OF.format(owners.values()) || "no organisation"}.`,
    );
  const submit = () => (chosen.size > 0 ? void perform(assigning(chosen)) : "Choose an organisation first.");
  const buttons = [
    h("button", { class: "primary" }, "Assign"),
    changeButton("It is no organisation's", assigning(new Map())),
  ];
  return form(submit, controls(element, buttons), chips);
}
