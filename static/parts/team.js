// A team's members, and how to make a team.

import { h } from "../lib/dom.js";
import { href } from "../lib/route.js";
import { factList, folded } from "./lists.js";
import { empty } from "./region.js";
import { describeYears } from "./scope.js";

/** @import { Team } from "../lib/types.js" */

const MEMBERS_UNFOLDED = 20;

/** @param {Team} team */
export function teamFacts({ members }) {
  const items = members.map(({ id, name, from_year: from, to_year: to }) => {
    const years = describeYears({ ...(from && { from_year: [`${from}`] }), ...(to && { to_year: [`${to}`] }) });
    return [h("a", { href: href("authors", id) }, name), years && [" ", h("small", {}, years.replace(/^of /, "in "))]];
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
    "A team is a list of authors who are counted as one, and none has an article here yet. Whoever runs this server ",
    ["makes one with ", add, ", giving the authors' ids or ORCIDs, or with ", load],
    ", from a table with the columns “team” and “author”.",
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
