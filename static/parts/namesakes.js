// The other authors with an author's family name and first initial.

import { api, get } from "../lib/api.js";
import { h, set } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { AUTHORS, JOURNALS } from "../lib/units.js";
import { nameCell } from "./columns.js";
import { table } from "./lists.js";
import { region, section } from "./region.js";
import { AS_TABLE, source } from "./source.js";
import { unitLink } from "./unit-link.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Author, List } from "../lib/types.js" */

/** @type {import("./lists.js").Column<Author>[]} */
const COLUMNS = [
  { label: "Author", cell: (author) => nameCell(AUTHORS, author) },
  { label: "Top journal", class: "minor", cell: ({ top_journal: top }) => (top ? unitLink(JOURNALS, top) : "–") },
  { label: "First year", class: "number", cell: ({ first_year: year }) => String(year ?? "–") },
  { label: "Articles", class: "number", cell: ({ publications }) => number(publications) },
];

/**
 * The section, and a button that leads to it: the address's fragment is taken by the route.
 * @param {Page} page
 * @param {Author} author
 */
export function namesakes(page, { id, identity }) {
  if (identity.namesakes === 0) return null;
  const content = region(
    page,
    () => api(["authors", id, "namesakes"], { limit: 10 }),
    async (address, signal) => {
      /** @type {List<Author>} */
      const list = await get(address, signal);
      return [
        h(
          "p",
          { class: "caption" },
          `${counted(list.meta.count, "other author has", "other authors have")} this family name and first initial.`,
          " A namesake may be the same person, with too little data to show it. The scope does not apply here.",
        ),
        table({ list, address, signal }, COLUMNS),
        source(address, AS_TABLE),
      ];
    },
  );
  const element = set(section("Namesakes", content), { tabindex: -1 });
  function go() {
    element.focus({ preventScroll: true });
    element.scrollIntoView();
  }
  const button = h("button", { class: "plain", onclick: go }, `See ${counted(identity.namesakes, "namesake")}`);
  return { element, button };
}
