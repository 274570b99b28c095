// The shortest chain of co-authors between two people.

import { api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { href } from "../lib/route.js";
import { isNarrowed } from "../lib/scope.js";
import { AUTHORS } from "../lib/units.js";
import { articleItem } from "../parts/articles.js";
import { commitFields, controls, numberField } from "../parts/controls.js";
import { empty, heading, region } from "../parts/region.js";
import { unitField } from "../parts/search.js";
import { AS_JSON, source } from "../parts/source.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Path } from "../lib/types.js" */

const ARTICLES_UNFOLDED = 3;
const MOST_STEPS = 100;

/** @param {Page} page */
export function pathView(page) {
  const query = () => ({ ...page.pick("from", "to", "max_hops"), ...page.scope });
  async function swap() {
    await commitFields();
    page.set({ from: page.get("to"), to: page.get("from") });
  }
  return [
    heading(page, "Collaboration", "Path between two authors", "The shortest chain of co-authors that joins them."),
    controls(
      unitField(page, AUTHORS, "from", "From"),
      unitField(page, AUTHORS, "to", "To"),
      numberField(page, "max_hops", "Max. steps", { fallback: 10, min: 1, max: MOST_STEPS }),
      h("button", { onclick: swap }, "Swap"),
    ),
    region(
      page,
      () => api(["collaboration-path"], query()),
      async (address, signal) => {
        if (page.get("from") && page.get("to"))
          return [chain(await get(address, signal), page), source(address, AS_JSON)];
        // A name that fits nobody is pointed out at once, and not when the other has been typed.
        for (const parameter of ["from", "to"].filter((end) => page.get(end))) {
          await get(api(["authors", page.get(parameter)]), signal).catch((error) => {
            throw Object.assign(error, { parameter });
          });
        }
        return empty("Choose two authors.");
      },
    ),
  ];
}

/**
 * @param {Path} path
 * @param {Page} page
 */
function noPath({ distance, max_hops }, page) {
  const where = isNarrowed(page.scope) ? "scope" : "collection";
  if (distance === null) return empty(`No chain of co-authors joins them in this ${where}, however long.`);
  const onclick = () => page.set({ max_hops: distance });
  return empty(
    `They are ${counted(distance, "step")} apart, which is more than the ${max_hops} asked for. `,
    distance <= MOST_STEPS && h("button", { class: "plain", onclick }, "Show the path"),
  );
}

/**
 * @param {Path} path
 * @param {Page} page
 */
function chain(path, page) {
  const { length, authors, hops } = path;
  if (length === null) return noPath(path, page);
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
  const caveat = [
    isNarrowed(page.scope) ? " apart in this scope." : " apart.",
    " Other paths may be as short, and a path may pass through an id that stands for namesakes.",
  ];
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
