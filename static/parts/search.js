// Search as you type: over everything, or for one parameter's value.

import { api, get } from "../lib/api.js";
import { h, uniqueId } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { NAME_ONLY, NAME_ONLY_LEGEND, mayBeSeveral } from "../lib/identity.js";
import { href } from "../lib/route.js";
import { combobox } from "./combobox.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Article, Author, Category, Journal } from "../lib/types.js" */
/** @import { Suggest, Suggestion } from "./combobox.js" */
/** @typedef {keyof typeof DESCRIBE} Section */

const DESCRIBE = {
  /** @param {Author} author */
  authors: (author) => {
    const [label, detail] = [author.name, `${author.id} · ${counted(author.publications, "article")}`];
    if (!mayBeSeveral(author)) return { label, detail };
    return { label, detail: `${detail} · ${NAME_ONLY}`, legend: NAME_ONLY_LEGEND };
  },
  /** @param {Category} category */
  categories: ({ id, articles }) => ({ label: id, detail: counted(articles, "article") }),
  /** @param {Journal} journal */
  journals: ({ title, articles }) => ({ label: title, detail: counted(articles, "article") }),
  /** @param {Article} article */
  articles: ({ id, title, year, citations }) => ({
    label: title || id,
    detail: [year, counted(citations, "citation")].filter(Boolean).join(" · "),
  }),
};

/** @type {[Section, string, number][]} */
const SEARCHED = [
  ["authors", "Author", 5],
  ["categories", "Category", 2],
  ["journals", "Journal", 2],
  ["articles", "Article", 3],
];

/**
 * @param {Section} section
 * @param {string} q
 * @param {number} limit
 * @param {AbortSignal} signal
 * @returns {Promise<Suggestion[]>}
 */
async function find(section, q, limit, signal) {
  const { results } = await get(api([section], { q, limit }), signal);
  return results.map((/** @type {any} */ item) => ({ value: item.id, ...DESCRIBE[section](item) }));
}

/** @type {Suggest} */
async function findAnything(q, signal) {
  const doi = q.match(/\b10\.[\d.]{4,}\/\S+/)?.[0];
  const article = doi && (await get(api(["articles", `doi:${doi}`]), signal).catch(() => null));
  if (article) return [{ value: href("articles", article.id), kind: "Article", ...DESCRIBE.articles(article) }];
  const searches = SEARCHED.map(async ([section, kind, limit]) =>
    (await find(section, q, limit, signal)).map((found) => ({ ...found, kind, value: href(section, found.value) })),
  );
  const found = (await Promise.all(searches)).flat();
  const all = { value: href("articles", "", { q }), label: `All titles with “${q}”` };
  return found.at(-1)?.kind === "Article" ? [...found, all] : found;
}

export function search() {
  const { input, element } = combobox({
    attributes: { "aria-label": "Search", placeholder: "Search authors, titles, journals…" },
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
  if (!id || section === "categories") return id;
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
  /** @param {string} text */
  const accept = (text) => text === shown || page.set({ [name]: text });
  // A scope may be typed out, as a superdomain must be.
  const free = section !== "authors";
  const { input, element } = combobox({
    attributes: { id: uniqueId(), placeholder: free ? "Any" : "Type a name" },
    suggest: (q, signal) => find(section, q, 8, signal),
    choose({ value, label }) {
      input.value = shown = label;
      page.set({ [name]: value });
    },
    accept: free ? accept : undefined,
    takeOnTab: () => !free && input.value !== shown,
  });
  // The field must never show a filter that is not in force.
  input.addEventListener("blur", () => (free || !input.value ? accept(input.value.trim()) : (input.value = shown)));
  page.watch(
    () => page.get(name),
    async (id) => {
      const [before, text] = [input.value, await nameOf(section, id, page.signal)];
      if (id !== page.get(name)) return;
      shown = text;
      if (input.value === before) input.value = text;
    },
  );
  const classes = section === "categories" ? "field medium" : "field wide";
  return h("div", { class: classes }, h("label", { for: input.id }, label), element);
}
