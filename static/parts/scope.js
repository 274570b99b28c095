// A scope in words.

import { conditions, hasDescendants, isNarrowed } from "../lib/scope.js";
import { filterNamed } from "../lib/units.js";
import { nameOfValue } from "./names.js";
import { collection } from "./notices.js";

/** @import { Condition, Scope } from "../lib/scope.js" */

/** The words before a filter's values. Any other filter goes by its label. */
const LEADS = new Map(
  Object.entries({
    journal: "in",
    category: "in",
    language: "in",
    country: "with an address in",
    organization: "with an address at",
    team: "by the team",
    institution: "held by the library",
    keyword: "with the keyword",
    source: "from the source",
    text: "that mention",
  }),
);

/** Such as "from 2018 to 2022". @param {Scope} scope */
export function describeYears({ from_year: from, to_year: to }) {
  if (from && to) return String(from) === String(to) ? `of ${from}` : `from ${from} to ${to}`;
  return from ? `from ${from} on` : to && `up to ${to}`;
}

/** Such as "in German or French". @param {Condition[]} alternatives All of one filter. */
async function describeFilter(alternatives) {
  const { filter } = alternatives[0];
  const names = await Promise.all(alternatives.map(nameOfValue));
  const label = filterNamed(filter).label.toLowerCase();
  if (alternatives.every(({ id }) => id === "true" || id === "false") && !LEADS.has(filter)) {
    return `that are ${alternatives.map(({ id }) => (id === "true" ? label : `not ${label}`)).join(" or ")}`;
  }
  const quoted = ["keyword", "source", "text"].includes(filter);
  const values = names.map((name) => (quoted ? `“${name.replace(/^"([^"]*)"$/, "$1")}”` : name));
  return `${LEADS.get(filter) ?? `whose ${label} is`} ${values.join(" or ")}`;
}

/** @param {Condition[]} some */
function describeEach(some) {
  const filters = [...new Set(some.map(({ filter }) => filter))];
  return Promise.all(filters.map((name) => describeFilter(some.filter(({ filter }) => filter === name))));
}

/** Such as "articles from 2018 to 2022 in cs.LO". @param {Scope} scope */
export async function describeScope(scope) {
  const parts = hasDescendants(scope) ? " (sub-organisations included)" : "";
  if (!isNarrowed(scope)) return `all articles in the collection${parts}`;
  const all = conditions(scope);
  const [kept, leftOut] = await Promise.all([
    describeEach(all.filter(({ leftOut }) => !leftOut)),
    describeEach(all.filter(({ leftOut }) => leftOut)),
  ]);
  const exceptions = leftOut.length > 0 && `except those ${leftOut.join(" and those ")}`;
  const filters = [...kept, exceptions].filter(Boolean).join(", ");
  return ["articles", describeYears(scope), filters].filter(Boolean).join(" ") + parts;
}

/** What authors' figures count. Stored ones may count articles that the collection lacks. @param {Scope} scope */
export async function describeBasis(scope) {
  const stored = !isNarrowed(scope) && (await collection)?.author_stats === "stored";
  return stored ? "articles as the source's author table does" : describeScope(scope);
}
