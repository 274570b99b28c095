// Beside the picture: the clusters, or what is selected with the articles behind it.

import { h, joined } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { href } from "../lib/route.js";
import { unitOf } from "../lib/units.js";
import { doiLink } from "../parts/articles.js";
import { COLOURED_CLUSTERS, swatch } from "./colours.js";
import { strength } from "./model.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Dot, Link, Model } from "../network/model.js" */
/** @import { Cluster } from "./types.js" */
/** @typedef {Dot | Link | Cluster} Selected */
/** @typedef {{model: Model, clusters: Cluster[], many: string, select: (item?: Selected) => void}} Context */

const MOST_LISTED = 8;

/**
 * @param {Selected} item
 * @param {Context} context
 * @param {Child[]} text
 */
export function selector(item, { select }, ...text) {
  return h("button", { class: "plain", onclick: () => select(item) }, text);
}

/** @param {Context} context */
export function clusterList(context) {
  const { clusters, many } = context;
  const items = clusters.map((cluster) => {
    const nodes = counted(cluster.nodes, many.replace(/ies$/, "y").replace(/s$/, ""), many);
    const size = h("small", {}, nodes, many !== "articles" && ` · ${counted(cluster.articles, "article")}`);
    return h("li", {}, selector(cluster, context, swatch(cluster.community), h("span", {}, cluster.label, size)));
  });
  const list = (/** @type {HTMLElement[]} */ some) => h("ol", { class: "clusters" }, some);
  const rest = items.slice(COLOURED_CLUSTERS);
  return [
    h("h2", { class: "kind" }, counted(clusters.length, "cluster")),
    list(items.slice(0, COLOURED_CLUSTERS)),
    rest.length > 0 && h("details", {}, h("summary", {}, `${number(rest.length)} smaller, in grey`), list(rest)),
  ];
}

/** @param {Dot} dot */
function ownPage({ id, type, article_id: article, doi }) {
  if (article) return h("a", { href: href("articles", article) }, "Open its page");
  const section = type === "author" ? "authors" : unitOf(type === "index_term" ? "keyword" : type)?.name;
  return section ? h("a", { href: href(section, id) }, "Open its page") : doiLink(doi);
}

/**
 * @param {string} title
 * @param {[Child, string][]} rows
 */
function ranked(title, rows) {
  const items = rows.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return rows.length > 0 && h("details", {}, h("summary", {}, title), h("dl", { class: "measures" }, items));
}

/**
 * @param {Selected} item
 * @param {Context} context
 * @returns {{kind: string, name: string, about: Child, more?: Child}}
 */
function account(item, context) {
  const { model, clusters, many } = context;
  /** @param {Dot} dot */
  const nameOf = (dot) => dot.caption ?? dot.label;
  if ("terms" in item) {
    const members = model.dots.filter(({ community }) => community === item.community).slice(0, MOST_LISTED);
    return {
      kind: `Cluster ${item.community + 1}`,
      name: item.label,
      about: `${number(item.nodes)} of the map's ${many}${many === "articles" ? "" : `, on ${counted(item.articles, "article")}`}`,
      more: ranked(
        "Its largest",
        members.map((dot) => [selector(dot, context, nameOf(dot)), number(dot.occurrences)]),
      ),
    };
  }
  const [name, facts] = model.describe(item);
  if ("ends" in item) {
    const ends = item.ends.map((dot) => selector(dot, context, nameOf(dot)));
    return { kind: "Link", name, about: [facts, h("br"), joined(ends, " · ")] };
  }
  const cluster = clusters.find(({ community }) => community === item.community);
  /** @type {[Child, string][]} */
  const links = item.links.slice(0, MOST_LISTED).map((link) => {
    const other = link.ends[link.ends[0] === item ? 1 : 0];
    return [selector(link, context, nameOf(other)), strength(link.weight)];
  });
  return {
    kind: "Selected",
    name,
    about: [
      facts,
      h("br"),
      joined([cluster && selector(cluster, context, `Cluster ${item.community + 1}`), ownPage(item)], " · "),
    ],
    more: ranked("Its strongest links", links),
  };
}

/**
 * @param {Selected} item
 * @param {Context} context
 * @param {() => void} close
 */
export function selection(item, context, close) {
  const { kind, name, about, more } = account(item, context);
  return [
    h(
      "div",
      { class: "pair", tabindex: -1 },
      h("h2", { class: "kind" }, kind),
      h("button", { class: "plain", onclick: close }, "Close"),
      h("p", {}, name),
    ),
    h("p", { class: "about" }, about),
    more,
    h("h3", {}, "The articles behind it"),
  ];
}
