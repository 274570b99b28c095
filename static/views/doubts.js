// Authors who may be several people, and pairs who may be one.

import { api, get } from "../lib/api.js";
import { h, joined, later } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { asSeveral, chanceOf } from "../lib/identity.js";
import { isImpact } from "../lib/impact.js";
import { href } from "../lib/route.js";
import { AUTHORS } from "../lib/units.js";
import { canWrite } from "../lib/workbench.js";
import { choice, controls } from "../parts/controls.js";
import { pager } from "../parts/lists.js";
import { hasCitations, metricsOf } from "../parts/notices.js";
import { metricField, named } from "../parts/ranking.js";
import { empty, heading, region } from "../parts/region.js";
import { AS_TABLE, command, source } from "../parts/source.js";
import { caption } from "../statistics/panel.js";

/** @import { Doubt, List } from "../lib/types.js" */

const KINDS = { all: "All doubts", lump: "May be several people", split: "May be one person" };

/** @param {import("../lib/route.js").Page} page */
export function doubtsView(page) {
  return [heading(page, "Authors", "Doubts about who is who"), doubtList(page)];
}

/** @param {import("../lib/route.js").Page} page */
export function doubtList(page) {
  const orders = metricsOf(AUTHORS).then((offered) => offered.filter(({ key }) => !isImpact(key)));
  return [
    controls(choice(page, "kind", "Show", KINDS), later(orders.then((offered) => metricField(page, offered)))),
    region(
      page,
      () => api(["author-doubts"], { ...page.pick("kind", "by"), limit: 20 }),
      async (address, signal) => {
        /** @type {[List<Doubt>, boolean, boolean]} */
        const [list, cited, writes] = await Promise.all([get(address, signal), hasCitations, canWrite]);
        if (list.results.length === 0) return empty("No such doubt was found. That does not rule out a mistake.");
        const items = h("ol", { class: "doubts" });
        return [
          caption(
            `${counted(list.meta.count, "doubt")}. Those that most affect the ranking by `,
            `${named(page.get("by") || "publications")} come first. The scope does not apply here. `,
            !writes && "The commands are for whoever runs this server: the explorer changes nothing.",
          ),
          items,
          pager({ list, address, signal }, items, (doubt) => item(doubt, cited, writes)),
          source(address, AS_TABLE),
        ];
      },
    ),
  ];
}

/**
 * @param {Doubt} doubt
 * @param {boolean} cited Whether the collection has citations.
 * @param {boolean} writes Whether the visitor can correct it.
 */
function item({ kind, authors, chance, reasons, command: text }, cited, writes) {
  const isLump = kind === "lump";
  const people = authors.map((author) => {
    const { id, name, publications, citations, rank } = author;
    const facts = [id, counted(publications, "article"), cited && counted(citations, "citation")];
    return h(
      "div",
      {},
      h("strong", {}, h("a", { href: href("authors", id) }, isLump ? asSeveral(author) : name)),
      h("small", {}, joined([...facts, rank !== null && `rank ${number(rank)}`], " · ")),
    );
  });
  const odds = chance === null ? "" : `, with a chance of ${chanceOf(chance)}`;
  const evidence = href("workbench", "authors", { id: authors[0].id, and: authors[1]?.id });
  return h(
    "li",
    {},
    h("div", {}, people),
    h(
      "div",
      {},
      h("p", {}, h("b", {}, `${KINDS[kind]}${odds}.`), " ", reasons.join(" ")),
      writes
        ? h("a", { class: "button", href: evidence }, isLump ? "See the articles, and split" : "Compare, and merge")
        : [
            h("p", {}, isLump ? "To see what holds the articles together:" : "If they are, to join them:"),
            command(text),
          ],
    ),
  );
}
