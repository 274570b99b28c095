// The shortest chain of co-authors between two people.

import { Problem, api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { href } from "../lib/route.js";
import { articleItem } from "../parts/articles.js";
import { controls, numberField } from "../parts/controls.js";
import { empty, failure, heading, region } from "../parts/region.js";
import { picker } from "../parts/search.js";
import { AS_JSON, source } from "../parts/source.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Path } from "../lib/types.js" */

const ARTICLES_UNFOLDED = 3;

/** @param {Page} page */
export function pathView(page) {
  const query = () => page.pick("from", "to", "max_hops");
  return [
    heading(page, "Collaboration", "Path between two authors", "The shortest chain of co-authors that joins them."),
    controls(
      picker(page, "from", "From", "authors"),
      picker(page, "to", "To", "authors"),
      numberField(page, "max_hops", "Max. steps", { fallback: 10, min: 1, max: 100 }),
      h("button", { onclick: () => page.set({ from: page.get("to"), to: page.get("from") }) }, "Swap"),
    ),
    region(
      page,
      () => api(["collaboration-path"], query()),
      async (address, signal) => {
        if (!page.get("from") || !page.get("to")) return empty("Choose two authors.");
        try {
          return [chain(await get(address, signal)), source(address, "path", AS_JSON)];
        } catch (error) {
          if (!(error instanceof Problem) || error.code !== "unknown_author") throw error;
          // A close match takes the place of whichever end is unknown.
          const end = await get(api(["authors", page.get("from")]), signal).then(
            () => "to",
            () => "from",
          );
          return failure(error, undefined, ({ id }) => href("path", "", { ...query(), [end]: id }));
        }
      },
    ),
  ];
}

/** @param {Path} path */
function chain({ length, max_hops, authors, hops }) {
  if (length === null) return empty(`No path of at most ${counted(max_hops, "step")} joins them in this collection.`);
  const stops = authors.map(({ id, name }, at) =>
    h(
      "li",
      {},
      h("a", { class: "stop", href: href("authors", id) }, name),
      " ",
      h("small", {}, id),
      hops[at] && hop(hops[at]),
    ),
  );
  const caveat = " apart. Other paths may be as short, and a path may pass through an id that stands for namesakes.";
  return [
    h("p", { class: "caption" }, length ? [h("strong", {}, counted(length, "step")), caveat] : "That is one author."),
    h("ol", { class: "chain" }, stops),
  ];
}

/** @param {Path["hops"][number]} hop */
function hop({ weight, articles }) {
  return h(
    "details",
    { open: weight <= ARTICLES_UNFOLDED },
    h("summary", {}, counted(weight, "shared article")),
    h("ol", { class: "articles" }, articles.map(articleItem)),
  );
}
