// Search as you type: over everything, or for one parameter's value.

import { api, get } from "../lib/api.js";
import { h, uniqueId } from "../lib/dom.js";
import { href } from "../lib/route.js";
import { FIND, categoriesLike, isNear } from "../lib/suggestions.js";
import { combobox } from "./combobox.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Suggest, Suggestion } from "../lib/suggestions.js" */
/** @typedef {keyof typeof FIND} Section */

const DOI = /\b10\.\d{4,}(\/|%2F)/i;
const LIST = new Intl.ListFormat("en");

/** @type {[Section, string, number][]} */
const SEARCHED = [
  ["authors", "Author", 5],
  ["categories", "Category", 2],
  ["journals", "Journal", 2],
  ["articles", "Article", 3],
];

/** A search that fails does not hide what the others found. @type {Suggest} */
async function findAnything(q, signal) {
  const searched = SEARCHED.filter(([section]) => section === "articles" || !DOI.test(q));
  const searches = searched.map(async ([section, kind, limit]) =>
    (await FIND[section](q, limit, signal)).map((found) => ({ ...found, kind, value: href(section, found.value) })),
  );
  const answers = await Promise.allSettled(searches);
  signal.throwIfAborted();
  const failed = searched.filter((_, at) => answers[at].status === "rejected").map(([section]) => section);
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
    attributes: { "aria-label": "Search", placeholder: "Search authors, titles, DOIs, journals…" },
    suggest: findAnything,
    choose({ value }) {
      input.value = "";
      location.hash = value;
    },
  });
  return h("div", { class: "search", role: "search" }, element);
}

/**
 * The name that goes with an id. A bad id is given back as it is: the request that uses it reports the fault.
 * @param {Section} section
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function nameOf(section, id, signal) {
  if (!id) return id;
  if (section === "categories") {
    const { named } = await categoriesLike(id, signal).catch(() => ({ named: [] }));
    return (named.length === 1 && named[0].name) || id;
  }
  const found = await get(api([section, id]), signal).catch(() => ({}));
  return found.name ?? found.title ?? id;
}

/**
 * A field that shows a name, and keeps its id in a parameter.
 * @param {Page} page
 * @param {string} name
 * @param {string} label
 * @param {Section} section
 */
export function picker(page, name, label, section) {
  let shown = "";
  /** @param {{value: string, label: string}} chosen */
  function choose({ value, label }) {
    input.value = shown = label;
    page.set({ [name]: value });
  }
  const { input, element } = combobox({
    attributes: { id: uniqueId(), name, placeholder: section === "authors" ? "Type a name" : "Any" },
    suggest: async (q, signal) => ({ found: await FIND[section](q, 8, signal) }),
    choose,
    keep: { held: () => shown, accept: (text) => choose({ value: text, label: text }) },
  });
  page.watch(
    () => page.get(name),
    async (id) => {
      const [before, text] = [input.value, await nameOf(section, id, page.signal)];
      if (id !== page.get(name)) return;
      shown = text;
      if (input.value === before) input.value = text;
    },
  );
  return h("div", { class: "field wide" }, h("label", { for: input.id }, label), element);
}
