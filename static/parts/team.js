// A team's members, and how to make a team.

import { h } from "../lib/dom.js";
import { href } from "../lib/route.js";
import { ifWriter } from "../workbench/links.js";
import { factList, folded } from "./lists.js";
import { empty } from "./region.js";
import { describeYears } from "./scope.js";

/** @import { Team } from "../lib/types.js" */

const MEMBERS_UNFOLDED = 20;

/** Such as "from 2018 on". @param {{from_year: number | null, to_year: number | null}} member */
export function memberYears({ from_year: from, to_year: to }) {
  return describeYears({ ...(from && { from_year: [`${from}`] }), ...(to && { to_year: [`${to}`] }) })?.replace(
    /^of /,
    "in ",
  );
}

/** @param {Team} team */
export function teamFacts({ members }) {
  const items = members.map((member) => {
    const years = memberYears(member);
    return [h("a", { href: href("authors", member.id) }, member.name), years && [" ", h("small", {}, years)]];
  });
  return factList(
    [
      ["Members", folded(items, MEMBERS_UNFOLDED) || "None is found in this collection."],
      ["Counts", "The articles that its members wrote in their years with it, each once."],
    ],
    "brief",
  );
}

export function noTeams() {
  const [load, add] = ["lotka load teams.csv", 'lotka teams add "My team" ID ID'].map((text) => h("code", {}, text));
  return empty(
    "A team is a list of authors who are counted as one, and none has an article here yet. ",
    ifWriter(h("a", { href: href("workbench", "teams") }, "Make a team"), [
      ["Whoever runs this server makes one with ", add, ", giving the authors' ids or ORCIDs, or with ", load],
      ", from a table with the columns “team” and “author”.",
    ]),
  );
}

export function teamHint() {
  return h(
    "p",
    { class: "aside" },
    "To count several authors as one, see ",
    h("a", { href: href("teams") }, "teams"),
    ".",
  );
}
