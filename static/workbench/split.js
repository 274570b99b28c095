// An author's articles, grouped by what they share, from which to choose another person's.

import { fill, h } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { empty, section } from "../parts/region.js";
import { caption } from "../statistics/panel.js";
import { perform } from "./change.js";
import { form } from "./fields.js";
import { decision } from "./requests.js";

/**
 * @typedef {{id: string, title: string | null, year: number | null, listed_as: string, shares: Record<string, string[] | undefined>}} Explained
 * @typedef {{id: string, name: string, articles: Explained[]}} Explanation
 */

/** The clues that seldom join two people. A source's author id is not one: it is often what lumped them. */
const STRONG = ["orcid", "coauthor", "organization"];
/** Those that a reader can judge, the most telling first. */
const CLUES = Object.entries({
  orcid: "ORCID",
  source_id: "Author id",
  email: "E-mail address",
  coauthor: "Co-authors",
  organization: "Organisations",
  journal: "Journal",
  keyword: "Keywords",
});
const VALUES_SHOWN = 4;
const ARTICLES_UNFOLDED = 4;

/**
 * Articles are in one group if a chain of strong clues or citations joins them. The largest comes first.
 * @param {Explained[]} articles
 */
function groupsOf(articles) {
  /** @param {Explained} article */
  const ties = ({ id, shares }) => [
    ...STRONG.flatMap((clue) => shares[clue]?.map((value) => `${clue}:${value}`) ?? []),
    ...[id, ...(shares.cites ?? [])].map((cited) => `article:${cited}`),
  ];
  /** @type {Map<string, Explained[]>} */
  const holders = new Map();
  for (const article of articles) {
    for (const tie of ties(article)) holders.get(tie)?.push(article) ?? holders.set(tie, [article]);
  }
  const [left, groups] = [new Set(articles), /** @type {Explained[][]} */ ([])];
  for (const first of left) {
    const group = new Set([first]);
    for (const member of group) {
      left.delete(member);
      for (const tie of ties(member)) for (const other of holders.get(tie)?.splice(0) ?? []) group.add(other);
    }
    groups.push([...group].sort((a, b) => (a.year ?? 0) - (b.year ?? 0)));
  }
  return groups.sort((a, b) => b.length - a.length);
}

/**
 * What most of these articles share comes first.
 * @param {Explained[]} articles
 * @param {string} clue
 */
function valuesOf(articles, clue) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const value of articles.flatMap(({ shares }) => shares[clue] ?? []))
    counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}

/** @param {Explained[]} articles */
function cluesOf(articles) {
  const clues = CLUES.flatMap(([clue, label]) => {
    const values = valuesOf(articles, clue);
    const more = values.length > VALUES_SHOWN ? ` and ${number(values.length - VALUES_SHOWN)} more` : "";
    return values.length > 0 ? [`${label}: ${values.slice(0, VALUES_SHOWN).join("; ")}${more}`] : [];
  });
  return clues.join(" · ");
}

/**
 * @param {string} title
 * @param {Explained[]} articles
 * @param {boolean} isOnePerson Whether they are likely to go or stay together.
 */
function groupFields(title, articles, isOnePerson) {
  const boxes = articles.map(({ id }) => h("input", { type: "checkbox", name: "article", value: id }));
  const all = h("input", { type: "checkbox", onchange: () => boxes.forEach((box) => (box.checked = all.checked)) });
  function onchange() {
    all.checked = boxes.every((box) => box.checked);
    all.indeterminate = !all.checked && boxes.some((box) => box.checked);
  }
  const items = articles.map((article, at) => {
    const facts = [article.year, `as ${article.listed_as}`, cluesOf([article])].filter(Boolean).join(" · ");
    return h("li", {}, h("label", {}, boxes[at], h("span", {}, article.title || article.id, h("small", {}, facts))));
  });
  // So that the smaller groups, which are the likelier to be someone else, are in sight.
  const rest = isOnePerson && items.length > ARTICLES_UNFOLDED + 1 ? items.splice(ARTICLES_UNFOLDED) : [];
  const more = h("details", { class: "folded" }, h("summary", {}, `${number(rest.length)} more`), h("ul", {}, rest));
  const legend = h("legend", {}, isOnePerson ? h("label", {}, all, title) : title);
  return h(
    "fieldset",
    { class: "group", onchange },
    legend,
    isOnePerson && h("p", {}, cluesOf(articles)),
    h("ul", {}, items),
    rest.length > 0 && more,
  );
}

/** @param {Explanation} author */
export function splitting({ id, name, articles }) {
  const link = h("a", { href: href("authors", id) }, name);
  if (articles.length < 2) return empty(link, " has one article, so there is nothing to split.");
  const groups = groupsOf(articles);
  const [joined, alone] = [groups.filter((group) => group.length > 1), groups.filter((group) => group.length === 1)];
  const status = h("span", { role: "status" });
  const ticked = () => new FormData(element).getAll("article");
  const count = () => fill(status, `${number(ticked().length)} of ${counted(articles.length, "article")} ticked`);
  function submit() {
    const chosen = ticked();
    if (chosen.length === 0) return "Tick the articles that are someone else's.";
    if (chosen.length === articles.length) return `Leave ${name}'s own articles unticked.`;
    const body = { action: "split_author", author: id, articles: chosen };
    const result = `A new author now has ${counted(chosen.length, "article")} that ${name} had.`;
    perform(decision(`Split ${name} (${id})`, body, result));
  }
  /** @type {HTMLFormElement} */
  const element = form(
    submit,
    joined.map((group, at) => groupFields(`Group ${at + 1}: ${counted(group.length, "article")}`, group, true)),
    alone.length > 0 && groupFields(`In no group: ${counted(alone.length, "article")}`, alone.flat(), false),
    h("div", { class: "buttons pinned" }, h("button", { class: "primary" }, "Give these to a new author"), status),
  );
  element.addEventListener("change", count);
  count();
  return section(
    "Which articles are someone else's?",
    caption(
      "The articles of ",
      link,
      " are grouped by their co-authors, organisations, ORCIDs and citations, and each says what it shares with the ",
      "others. Tick those of one other person. For a third person, split again.",
    ),
    element,
  );
}
