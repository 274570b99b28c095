// Narrows a ranking of authors to the people of an organisation, a country or a team, which a scope cannot do.

import { h, joined, uniqueId } from "../lib/dom.js";
import { MEMBERS, adding, holds } from "../lib/scope.js";
import { find } from "../lib/suggestions.js";
import { offeredUnits, unitOf } from "../lib/units.js";
import { combobox } from "./combobox.js";
import { nameOf } from "./names.js";
import { options } from "./notices.js";
import { note } from "./region.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Scope } from "../lib/scope.js" */
/** @import { Unit } from "../lib/units.js" */
/** The ids under each parameter of `MEMBERS`. @typedef {Record<string, string[]>} People */

const SUGGESTIONS = 4;
const EITHER = new Intl.ListFormat("en", { type: "disjunction" });
const ADDRESS = "as their own address on one of these articles";
/** By the unit's filter. @type {Record<string, {lead: string, who: string, outsiders: string} | undefined>} */
const WORDS = {
  organization: { lead: "at", who: `who gave NAME ${ADDRESS}`, outsiders: "at other organisations" },
  country: { lead: "based in", who: `who gave NAME ${ADDRESS}`, outsiders: "in other countries" },
  team: { lead: "in", who: "who are members of NAME", outsiders: "outside the team" },
};

/** @param {Unit} unit */
const wordsFor = ({ filter }) => WORDS[filter] ?? { lead: "of", who: "who belong to NAME", outsiders: "elsewhere" };

/**
 * @param {Page} page
 * @returns {People}
 */
export function peopleOn(page) {
  return Object.fromEntries(MEMBERS.filter((name) => page.get(name)).map((name) => [name, page.all(name)]));
}

/** @param {People} people */
async function groupsOf(people) {
  await options;
  const groups = Object.entries(people).flatMap(([parameter, ids]) => {
    const unit = unitOf(parameter);
    return unit ? [{ unit, ids }] : [];
  });
  const named = groups.map(async ({ unit, ids }) => {
    const names = await Promise.all(ids.map((id) => nameOf(unit, id)));
    return { unit, ids, name: names.join(" or "), ...wordsFor(unit) };
  });
  return Promise.all(named);
}

/** Such as " at Fjord University and based in Peru". @param {People} people */
export async function describePeople(people) {
  return (await groupsOf(people)).map(({ lead, name }) => ` ${lead} ${name}`).join(" and");
}

/**
 * The top 1% of a team is one person, so all of them are shown.
 * @param {Page} page
 * @param {People} people
 */
function narrow(page, people) {
  page.set({ ...people, ...(page.section === "" && { percent: page.get("percent") || 100 }) });
}

/** @param {Page} page */
export async function peopleField(page) {
  await options;
  const units = offeredUnits().filter(({ members }) => members);
  if (units.length === 0) return null;
  const placeholder = EITHER.format(units.map(({ one }) => one.toLowerCase()));
  const { input, element } = combobox({
    attributes: { id: uniqueId(), placeholder: placeholder.replace(/^./, (first) => first.toUpperCase()) },
    async suggest(q, signal) {
      const searches = units.map(async (unit) =>
        (await find(unit, q, SUGGESTIONS, signal)).map((one) => ({ ...one, kind: unit.one })),
      );
      return { found: (await Promise.all(searches)).flat() };
    },
    choose({ value, kind }) {
      input.value = "";
      narrow(page, { [String(units.find(({ one }) => one === kind)?.members)]: [value] });
    },
  });
  return h("div", { class: "field wide people" }, h("label", { for: input.id }, "Only the people of"), element);
}

/**
 * A button that goes with the note that it is in, and so hands on the focus.
 * @param {string} label
 * @param {() => void} act
 */
function action(label, act) {
  /** @param {{target: HTMLElement}} event */
  function onclick({ target }) {
    target.closest("section")?.querySelector("select")?.focus({ preventScroll: true });
    act();
  }
  return [" ", h("button", { class: "plain", onclick }, label)];
}

/**
 * Says how narrowing the people differs from narrowing the articles, and offers the one that is not in force.
 * @param {Page} page
 * @param {Scope} scope
 * @param {People} people
 */
export async function peopleNote(page, scope, people) {
  const groups = await groupsOf(people);
  const scoped = offeredUnits().filter(({ filter, members }) => members && scope[filter]);
  if (groups.length === 0) {
    const theirs = Object.fromEntries(scoped.map(({ filter, members }) => [members, scope[filter]]));
    const outsiders = scoped.map((unit) => wordsFor(unit).outsiders).join(" and ");
    return (
      scoped.length > 0 &&
      note(
        `Every author of these articles is ranked, including co-authors ${outsiders}.`,
        action(`Rank only those${await describePeople(theirs)}`, () => narrow(page, theirs)),
      )
    );
  }
  const wider = groups.filter(({ unit, ids }) => !ids.every((id) => holds(scope, { filter: unit.filter, id })));
  // A second value would widen the scope.
  const addable = wider.filter(({ unit, ids }) => !scope[unit.filter] && ids.length === 1);
  const everyone = { ...Object.fromEntries(MEMBERS.map((name) => [name, null])), percent: null };
  return note(
    "Only authors ",
    joined(
      groups.map(({ who, name }) => who.replace("NAME", () => name)),
      ", and ",
    ),
    " are ranked.",
    wider.length > 0 && " Their figures also count what they wrote before, after or elsewhere.",
    addable.map(({ unit: { filter }, ids: [id], name }) =>
      action(`Count only the articles of ${name}`, () => page.set(adding(page.scope, { filter, id }))),
    ),
    MEMBERS.some((name) => page.get(name)) && action("Rank everyone", () => page.set(everyone)),
  );
}
