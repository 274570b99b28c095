// Makes teams, and changes their members.

import { api, get } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { ALL_OF, counted, number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { AUTHORS } from "../lib/units.js";
import { controls } from "../parts/controls.js";
import { plainTable } from "../parts/lists.js";
import { empty, region, section } from "../parts/region.js";
import { memberYears } from "../parts/team.js";
import { caption } from "../statistics/panel.js";
import { perform } from "./change.js";
import { chooser, form, numberInput, offered, textInput } from "./fields.js";
import { changeButton, request, rowButton, saying } from "./requests.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Named } from "../lib/types.js" */
/**
 * One who is not found yet has `candidates` in place of an id.
 * @typedef {{author: string, from_year: number | null, to_year: number | null} & (
 *   (Named & {articles: number}) | {candidates: Named[]}
 * )} Member
 * @typedef {Named & {members: Member[], waiting: Member[]}} Listed
 */

const YEARS = { min: 1000, max: 2200 };

/** @param {Page} page */
export function teamsPart(page) {
  return [
    caption(
      "A team is a list of authors who are counted as one. It has the articles of their years with it. ",
      "To change a member's years, add them again.",
    ),
    region(
      page,
      () => api(["team-members"]),
      async (address, signal) => {
        /** @type {Listed[]} */
        const teams = await get(address, signal);
        const named = teams.find(({ id, name }) => [id, name].includes(page.get("id")));
        const inOrder = teams.toSorted((a, b) => Number(b === named) - Number(a === named));
        return [
          addition(page, teams, named),
          teams.length > 0 ? inOrder.map(teamSection) : empty("There is no team yet."),
        ];
      },
    ),
  ];
}

/**
 * @param {string} team
 * @param {Map<string, string>} names By id.
 * @param {{from_year?: number | null, to_year?: number | null}} years
 * @returns {import("./change.js").Change}
 */
function adding(team, names, { from_year, to_year }) {
  return {
    title: `Add to “${team}”`,
    start: request("POST", ["teams"], { action: "add", team, authors: [...names.keys()], from_year, to_year }),
    describe: saying(`${ALL_OF.format(names.values())} ${names.size > 1 ? "are" : "is"} now in the team.`),
  };
}

/**
 * @param {Page} page
 * @param {Listed[]} teams
 * @param {Listed} [named]
 */
function addition(page, teams, named) {
  const team = textInput("Team", { value: named?.name, placeholder: "A new name, or one of yours" });
  const members = chooser(AUTHORS, "Members");
  const [from, to] = ["From year", "To year"].map((label) => numberInput(label, YEARS, { placeholder: "Any" }));
  function submit() {
    if (!team.read()) return "Name the team first.";
    if (members.chosen.size === 0) return "Choose at least one member.";
    const fault = from.fault() ?? to.fault();
    if (fault) return fault;
    const [name, years] = [team.read(), { from_year: from.read(), to_year: to.read() }];
    perform({ ...adding(name, members.chosen, years), leave: () => page.set({ id: name }, "replaceState") });
  }
  return form(
    submit,
    controls(
      team.element,
      members.element,
      from.element,
      to.element,
      h("button", { class: "primary" }, "Add to the team"),
    ),
    members.chips,
    offered(
      team.input,
      teams.map(({ name }) => name),
    ),
  );
}

/** @param {Member} member */
function who(member) {
  /** @param {Named} author */
  const link = ({ id, name }) => [h("a", { href: href("authors", id) }, name), " ", h("small", {}, id)];
  if ("id" in member) return link(member);
  const meant = member.candidates.length > 0 && [" It may mean ", joined(member.candidates.map(link), " or "), "."];
  return [member.author, h("small", { class: "affiliation" }, "Not found, so not counted yet.", meant)];
}

/** @param {Listed} team */
function teamSection({ id, name, members, waiting }) {
  const all = [...members, ...waiting];
  /** @param {Member} member */
  function remove(member) {
    const called = "id" in member ? member.name : member.author;
    // One addition gives one period, and only to an author who is found.
    const isRestorable = "id" in member && all.filter(({ author }) => author === member.author).length === 1;
    return rowButton("Remove", called, {
      title: `Remove ${called} from “${name}”`,
      start: request("POST", ["teams"], { action: "remove", team: id, authors: [member.author] }),
      describe: saying(`${called} is no longer in the team.`),
      undo: () => (isRestorable ? adding(name, new Map([[member.author, called]]), member) : undefined),
    });
  }
  const size = counted(new Set(all.map(({ author }) => author)).size, "member");
  const removal = changeButton(
    "Remove the team",
    {
      title: `Remove the team “${name}”`,
      start: request("POST", ["teams"], { action: "remove", team: id, authors: [] }),
      confirm: "Remove the team",
      describe: ({ outcome }) =>
        h(
          "p",
          {},
          outcome === "dry_run" ? `Its list of ${size} would go. Their articles stay.` : "The team is removed.",
        ),
    },
    { class: "plain" },
  );
  return section(
    name,
    plainTable(all, [
      { label: "Member", cell: who },
      { label: "Years", cell: (member) => memberYears(member) ?? "all" },
      { label: "All their articles", class: "number minor", cell: (one) => number("id" in one ? one.articles : null) },
      { label: "Take out", class: "action", cell: remove },
    ]),
    h(
      "div",
      { class: "row-actions" },
      members.length > 0 && h("a", { href: href("teams", id) }, "See its figures"),
      removal,
    ),
  );
}
