// The picture beside its summary, which gives way to the articles behind a chosen link.

import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { href, parse } from "../lib/route.js";
import { articleList } from "../parts/articles.js";
import { region } from "../parts/region.js";
import { scopedHref } from "../parts/scope.js";
import { describe, model } from "./model.js";
import { stage, withNeighbours } from "./stage.js";
import { communities, measures } from "./summary.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Network, Query } from "../lib/types.js" */
/** @import { Dot, Link } from "./model.js" */

const SECTIONS = { author: "authors", article: "articles", journal: "journals", category: "categories" };

/**
 * @param {Dot} dot
 * @param {Query} scope
 */
function address({ id, type }, scope) {
  const own = type === "author" ? id : id.slice(type.length + 1);
  return type === "article" ? href("articles", own) : scopedHref(SECTIONS[type], own, scope);
}

/**
 * @param {Page} page
 * @param {Network} network
 * @param {Query} scope It goes with the reader to the page of any node but an article.
 * @param {AbortSignal} signal
 */
export function panel(page, network, scope, signal) {
  const drawn = model(network, matchMedia("(max-width: 600px) and (orientation: portrait)").matches);
  const picture = stage(drawn, open, signal);
  const side = h("div", { class: "side" });
  const groups = communities(network.graph, drawn, picture.select);

  /** @param {Dot | Link | undefined} item */
  function open(item) {
    if (item && "radius" in item) {
      const to = parse(address(item, scope));
      if (to.section !== page.section || to.id !== page.id) location.hash = address(item, scope);
    } else if (!item || item.type === "coauthors") {
      groups.release();
      page.set({ between: item?.source, and: item?.target }, "replaceState");
      if (item) side.firstElementChild?.scrollIntoView({ block: "nearest" });
    } else open(item.ends.find(({ type }) => type === "article"));
  }

  function close() {
    open(undefined);
    picture.element.querySelector("div")?.focus({ preventScroll: true });
  }

  /** @param {Link} link */
  function sharedArticles(link) {
    const first_author = page.get("role") === "first" ? network.graph.ego : null;
    const articles = api(["articles"], {
      author: link.source,
      coauthor: link.target,
      first_author,
      ...scope,
      limit: 10,
    });
    const [a, b] = link.ends.map((dot) => h("a", { href: address(dot, scope) }, dot.label));
    return [
      h(
        "div",
        { class: "pair" },
        h("h3", {}, describe(link)[1]),
        h("button", { class: "plain", onclick: close }, "Close"),
        h("p", {}, a, " and ", b),
      ),
      region(page, () => articles, articleList),
    ];
  }

  function show() {
    const pair = [page.get("between"), page.get("and")];
    const link = drawn.links.find(
      ({ type, ends }) => type === "coauthors" && ends.every(({ id }) => pair.includes(id)),
    );
    groups.release();
    picture.select(link ? withNeighbours(link) : []);
    fill(side, link ? sharedArticles(link) : [measures(network.graph, drawn), groups.elements]);
  }

  /** From anywhere but a field, since in some browsers a click gives a button no focus. @param {KeyboardEvent} event */
  function escape({ key, target }) {
    if (key !== "Escape" || target instanceof HTMLInputElement) return;
    if (page.get("between") && side.contains(document.activeElement)) close();
    else open(undefined);
  }

  page.watch(() => JSON.stringify(page.pick("between", "and")), show, signal);
  addEventListener("keydown", escape, { signal });
  return h("div", { class: "network" }, picture.element, side);
}
