// The picture beside its summary, which gives way to the articles behind a chosen link.

import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { href, parse } from "../lib/route.js";
import { sharing } from "../lib/scope.js";
import { unitOf } from "../lib/units.js";
import { articleList } from "../parts/articles.js";
import { note, region } from "../parts/region.js";
import { unitLink } from "../parts/unit-link.js";
import { describe, isShared, isUpright, model } from "./model.js";
import { stage, withNeighbours } from "./stage.js";
import { closest, communities, measures, workplaces } from "./summary.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Network } from "../lib/types.js" */
/** @import { Dot, Link } from "./model.js" */

/** A network of several kinds puts the kind before each id but an author's. @param {Dot} dot */
function ownId({ id, type }) {
  return type !== "author" && id.startsWith(`${type}:`) ? id.slice(type.length + 1) : id;
}

/** @param {Dot} dot */
function address(dot) {
  return href(unitOf(dot.type)?.name ?? `${dot.type}s`, ownId(dot));
}

/** @param {Dot} dot */
function linkTo(dot) {
  const unit = unitOf(dot.type);
  return unit ? unitLink(unit, { id: ownId(dot), name: dot.label }) : h("a", { href: address(dot) }, dot.label);
}

/**
 * @param {Page} page
 * @param {Network} network
 * @param {AbortSignal} signal
 */
export function panel(page, network, signal) {
  const drawn = model(network, isUpright());
  const picture = stage(drawn, open, signal);
  const side = h("div", { class: "side" });
  const groups = communities(network.graph, drawn, picture.select);

  /** @param {Dot | Link | undefined} item */
  function open(item) {
    if (item && "radius" in item) {
      const to = parse(address(item));
      if (to.section !== page.section || to.id !== page.id) location.hash = address(item);
    } else if (!item || isShared(item)) {
      groups.release();
      page.set({ between: item?.source, and: item?.target }, "replaceState");
      if (item) side.firstElementChild?.scrollIntoView({ block: "nearest" });
    } else open(item.ends.find(({ type }) => type === "article"));
  }

  function close() {
    open(undefined);
    picture.focus();
  }

  /** @param {Link} link */
  function articlesBehind({ source, target, ends }) {
    const unit = unitOf(ends[0].type);
    if (unit) {
      const shared = sharing(page.scope, unit, [source, target]);
      return shared && api([unit.name, shared.id, "articles"], { ...shared.scope, limit: 10 });
    }
    const first_author = page.get("role") === "first" ? network.graph.ego : null;
    return api(["articles"], { author: source, coauthor: target, first_author, ...page.scope, limit: 10 });
  }

  /** @param {Link} link */
  function sharedArticles(link) {
    const articles = articlesBehind(link);
    const [a, b] = link.ends.map(linkTo);
    return [
      h(
        "div",
        { class: "pair" },
        h("h3", {}, describe(link)[1]),
        h("button", { class: "plain", onclick: close }, "Close"),
        h("p", {}, a, " and ", b),
      ),
      articles
        ? region(page, () => articles, articleList)
        : note("They cannot be listed while the scope has others of this kind."),
    ];
  }

  function show() {
    const pair = [page.get("between"), page.get("and")];
    const link = drawn.links.find((link) => isShared(link) && link.ends.every(({ id }) => pair.includes(id)));
    groups.release();
    picture.select(link ? withNeighbours(link) : []);
    fill(
      side,
      link
        ? sharedArticles(link)
        : [closest(network.graph, drawn, linkTo), workplaces(drawn), groups.elements, measures(network.graph, drawn)],
    );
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
