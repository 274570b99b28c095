// All the references of an article, in its own order.

import { get } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { href } from "../lib/route.js";
import { calmed, calmedAuthor } from "../lib/titles.js";
import { doiLink } from "./articles.js";
import { pager } from "./lists.js";
import { AS_TABLE, source } from "./source.js";

/** @import { List, Reference } from "../lib/types.js" */

const MATCHES = new Map(
  Object.entries({
    identifier: "its identifier",
    page: "first author, year, volume and page",
    title: "first author, year and title",
    source: "first author, year and source",
    text: "its text",
  }),
);

/** @param {Reference} reference */
function item({
  position,
  text,
  author,
  year,
  source,
  volume,
  page,
  title,
  doi,
  id,
  article_id: article,
  matched_by: how,
}) {
  const place = [source && calmed(source), volume && `vol. ${volume}`, page && `p. ${page}`].filter(Boolean).join(", ");
  const who = [author && calmedAuthor(author), year].filter(Boolean).join(", ");
  const name = (who && [who, title].filter(Boolean).join(". ")) || title || text || id || "Not described";
  const match = article && `In the collection${how ? `, matched by ${MATCHES.get(how) ?? how}` : ""}`;
  return h(
    "li",
    { value: position },
    article ? h("a", { href: href("articles", article), title: text }, name) : h("span", { title: text }, name),
    h("p", {}, joined([place, doiLink(doi), match && h("strong", {}, match)], " · ")),
  );
}

/**
 * Null if its sources give none, and only links say what it cites.
 * @param {string} address
 * @param {AbortSignal} signal
 */
export async function referenceList(address, signal) {
  /** @type {List<Reference>} */
  const list = await get(address, signal);
  if (!list.results.some(({ text }) => text)) return null;
  const items = h("ol", { class: "references" });
  return [
    h("p", { class: "caption" }, h("strong", {}, counted(list.meta.count, "reference")), ", in the source's order."),
    items,
    pager({ list, address, signal }, items, item),
    source(address, AS_TABLE),
  ];
}
