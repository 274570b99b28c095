// The thesaurus that the server suggests: spellings that may be one keyword.

import { api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, number, spelledOut } from "../lib/format.js";
import { href } from "../lib/route.js";
import { table } from "../parts/lists.js";
import { region } from "../parts/region.js";
import { AS_TABLE, command, source } from "../parts/source.js";
import { TABLE_PAGE, caption } from "../statistics/panel.js";
import { ifWriter } from "../workbench/links.js";

/** @import { List } from "../lib/types.js" */

/** @type {import("../parts/lists.js").Column<import("./types.js").Spelling>[]} */
export const SPELLING_COLUMNS = [
  { label: "Spelling", cell: (row) => row.label },
  { label: "Replace by", cell: (row) => row.replace_by },
  { label: "Why", class: "minor", cell: (row) => spelledOut(row.reason.replaceAll("_", " ")) },
  { label: "Articles", class: "number", cell: (row) => number(row.articles) },
];

/**
 * @param {import("../lib/route.js").Page} page
 * @param {AbortSignal} lifetime
 */
export function spellings(page, lifetime) {
  /** @type {Parameters<typeof region>[2]} */
  async function load(address, signal) {
    /** @type {List<import("./types.js").Spelling>} */
    const list = await get(address, signal);
    if (list.meta.count === 0) return null;
    const downloads = source(address, AS_TABLE);
    const [{ label, replace_by: other }] = list.results;
    const count = counted(list.meta.count, "keyword");
    return h(
      "details",
      { class: "note spellings" },
      h(
        "summary",
        {},
        `${count} may repeat another in a different spelling, as “${label}” does “${other}”. See how to join them`,
      ),
      ifWriter(
        caption(
          "Until they are joined, each counts apart. ",
          h("a", { href: href("workbench", "keywords") }, "Join them"),
        ),
        [
          caption(
            "Until they are joined, each counts apart. Download the CSV, delete the rows that are wrong, and run:",
          ),
          command(`lotka load ${downloads.querySelector("a")?.download}`),
        ],
      ),
      table({ list, address, signal }, SPELLING_COLUMNS),
      downloads,
    );
  }
  const element = region(page, () => api(["thesaurus", "suggestions"], { limit: TABLE_PAGE }), load, lifetime);
  element.classList.add("quiet");
  return element;
}
