// Search as you type: over everything, or for an author.

import { h, uniqueId } from "../lib/dom.js";
import { href } from "../lib/route.js";
import { find, findArticles, isNear } from "../lib/suggestions.js";
import { ARTICLES, AUTHORS, ORGANIZATIONS, offeredUnits } from "../lib/units.js";
import { combobox } from "./combobox.js";
import { nameOf } from "./names.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Suggest, Suggestion } from "../lib/suggestions.js" */

const DOI = /\b10\.\d{4,}(\/|%2F)/i;
const MOST_SUGGESTED = new Map([
  [AUTHORS, 5],
  [ORGANIZATIONS, 4],
]);
const LIST = new Intl.ListFormat("en");

/** A search that fails does not hide what the others found. @type {Suggest} */
async function findAnything(q, signal) {
  const units = DOI.test(q) ? [] : [AUTHORS, ...offeredUnits()];
  const searched = [
    ...units.map((unit) => ({ ...unit, search: find(unit, q, MOST_SUGGESTED.get(unit) ?? 2, signal) })),
    { name: "articles", one: "Article", search: findArticles(q, 3, signal) },
  ];
  const searches = searched.map(async ({ name, one: kind, search }) =>
    (await search).map((found) => ({ ...found, kind, value: href(name, found.value) })),
  );
  const answers = await Promise.allSettled(searches);
  signal.throwIfAborted();
  const failed = searched.filter((_, at) => answers[at].status === "rejected").map(({ name }) => name);
  if (failed.length === searched.length) await Promise.all(searches);
  /** @type {Suggestion[]} */
  const found = answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
  if (found.at(-1)?.kind === "Article" && !DOI.test(q)) {
    found.push({ value: href("articles", "", { q }), label: `All titles with “${q}”` });
  }
  found.sort((a, b) => Number(isNear(a)) - Number(isNear(b)));
  return { found, caveat: failed.length > 0 ? `The search for ${LIST.format(failed)} failed.` : "" };
}

export function search() {
  const { input, element } = combobox({
    attributes: { "aria-label": "Search", placeholder: "Search names, titles, DOIs, ORCIDs…" },
    suggest: findAnything,
    choose({ value }) {
      input.value = "";
      location.hash = value;
    },
  });
  return h("div", { class: "search", role: "search" }, element);
}

/**
 * A field that shows the name of an author or another unit, and keeps its id in a parameter.
 * @param {Page} page
 * @param {import("../lib/units.js").Unit} unit
 * @param {string} name
 * @param {string} label
 */
export function unitField(page, unit, name, label) {
  let shown = "";
  /** @param {{value: string, label: string}} chosen */
  function choose({ value, label }) {
    input.value = shown = label;
    page.set({ [name]: value });
  }
  const { input, element } = combobox({
    attributes: { id: uniqueId(), name, placeholder: unit === ARTICLES ? "Type a title" : "Type a name" },
    suggest: async (q, signal) => ({ found: await find(unit, q, 8, signal) }),
    choose,
    keep: { held: () => shown, accept: (text) => choose({ value: text, label: text }) },
  });
  page.watch(
    () => page.get(name),
    async (id) => {
      const [before, text] = [input.value, await nameOf(unit, id)];
      if (id !== page.get(name)) return;
      shown = text;
      if (input.value === before) input.value = text;
    },
  );
  return h("div", { class: "field wide" }, h("label", { for: input.id }, label), element);
}
