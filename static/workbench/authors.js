// Doubtful authors, and the evidence for merging two.

import { WHOLE_PAGE, api, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, number, timespan } from "../lib/format.js";
import { href } from "../lib/route.js";
import { AUTHORS } from "../lib/units.js";
import { empty, section } from "../parts/region.js";
import { caption } from "../statistics/panel.js";
import { doubtList } from "../views/doubts.js";
import { MARKED, sideBySide } from "./evidence.js";
import { chosenOrDoubts, pairFields } from "./pair.js";
import { changeButton, decision } from "./requests.js";
import { splitting } from "./split.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Author, JournalName, Named } from "../lib/types.js" */
/** @import { Explanation } from "./split.js" */

/** @param {Page} page */
export function authorsPart(page) {
  /** @type {Parameters<typeof chosenOrDoubts>[1]} */
  const draw = async (ids, signal) =>
    ids.length === 1 ? splitting(await explanationOf(ids[0], signal)) : merging(page, ids, signal);
  return [
    caption("Choose one author to split their articles, or two to merge them. Or work through the doubts."),
    pairFields(page, AUTHORS),
    chosenOrDoubts(page, draw, doubtList(page)),
  ];
}

/**
 * By way of the author, who may have another id by now.
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Author & Pick<Explanation, "articles">>}
 */
async function explanationOf(id, signal) {
  const author = await get(api(["authors", id]), signal);
  return { ...author, articles: (await get(api(["authors", author.id, "explanation"]), signal)).articles };
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function evidenceOf(id, signal) {
  const author = await explanationOf(id, signal);
  const list = async (/** @type {string} */ part) =>
    (await get(api(["authors", author.id, part], { limit: WHOLE_PAGE }), signal)).results;
  /** @type {[Named[], JournalName[]]} */
  const [coauthors, journals] = await Promise.all([list("coauthors"), list("journals")]);
  return { ...author, coauthors, journals };
}

/** @param {Explanation["articles"]} articles In order of year. */
function yearsOf(articles) {
  const years = articles.map(({ year }) => year).filter((year) => year !== null);
  return timespan(years[0] ?? null, years.at(-1) ?? null);
}

/**
 * @param {Page} page
 * @param {string[]} ids
 * @param {AbortSignal} signal
 */
async function merging(page, ids, signal) {
  const both = await Promise.all(ids.map((id) => evidenceOf(id, signal)));
  const [kept, other] = both.toSorted((a, b) => b.publications - a.publications);
  if (kept.id === other.id) return empty(`These are one author already: ${kept.name}.`);
  const merge = decision(
    `Merge ${other.name} (${other.id}) into ${kept.name} (${kept.id})`,
    { action: "merge_authors", author: kept.id, other: other.id },
    `They are now one author, ${kept.id}.`,
  );
  const leave = () => page.set({ id: null, and: null }, "replaceState");
  const together = kept.articles.filter(({ id }) => other.articles.some((one) => one.id === id)).length;
  return section(
    "Are these one person?",
    caption(MARKED),
    sideBySide(
      both,
      ({ id, name }) => [h("a", { href: href("authors", id) }, name), " ", h("small", {}, id)],
      [
        ["Written as", (one) => [one.name, ...one.name_variants]],
        ["ORCID", (one) => one.orcid],
        ["Organisations", (one) => one.organizations?.map(({ name }) => name)],
        ["Co-authors", (one) => one.coauthors.map(({ name }) => name)],
        ["Journals", (one) => one.journals.map(({ id, title }) => title ?? id)],
        ["Titles", (one) => one.articles.map(({ id, title }) => title ?? id).reverse()],
      ],
      [
        ["Years", (one) => yearsOf(one.articles)],
        ["Articles", (one) => number(one.publications)],
      ],
    ),
    together > 0
      ? h("p", { class: "note" }, `They wrote ${counted(together, "article")} together, so they cannot be one person.`)
      : h(
          "div",
          { class: "buttons" },
          changeButton("These are one person", { ...merge, leave }, { class: "primary" }),
          h("small", {}, `The id ${kept.id} is kept. You can undo this.`),
        ),
  );
}
