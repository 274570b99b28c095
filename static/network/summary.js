// A network in words: its measures, its communities, and what it leaves out.

import { h } from "../lib/dom.js";
import { counted, number } from "../lib/format.js";
import { AUTHORS, ORGANIZATIONS, unitOf } from "../lib/units.js";
import { note } from "../parts/region.js";
import { unitLink } from "../parts/unit-link.js";
import { COLOURED, colour } from "./model.js";

/** @import { Network, Summary } from "../lib/types.js" */
/** @import { Dot, Link, Model } from "./model.js" */

const CLOSEST = 8;
const WORKPLACES = 5;

/**
 * What the circles are.
 * @param {Summary} graph
 * @param {{type: string}[]} nodes
 */
function kindOf(graph, nodes) {
  return (graph.ego && unitOf(nodes[0]?.type)) || AUTHORS;
}

/** @param {Network} network */
export function omissions({ graph, nodes }) {
  const kind = kindOf(graph, nodes);
  /** @type {(type: string, total: number | undefined, which: string) => string | false} */
  function cut(type, total = 0, which) {
    const shown = nodes.filter((node) => node.type === type).length;
    return (
      shown < total &&
      `Showing ${number(shown)} of ${counted(total, type, type === kind.filter ? kind.label.toLowerCase() : undefined)}${which}.`
    );
  }
  const { skipped_articles: skipped, unordered_articles: unordered } = graph;
  const cuts = graph.ego
    ? [
        cut(kind.filter || "author", graph.total_nodes, ": those with the strongest ties"),
        cut("article", graph.total_articles, ""),
      ]
    : [cut("article", graph.total_nodes, ": the most cited"), cut("author", graph.total_authors, "")];
  const sentences = [
    ...(graph.truncated ? cuts : []),
    skipped && `Left out: ${counted(skipped, "article")} with too many authors to make co-author links.`,
    unordered && `Left out: ${counted(unordered, "article")} whose author order the source does not give.`,
    graph.partial &&
      "Only the world's top authors have all their works here. Other people's circles may be too small, and links " +
        "between them missing.",
  ].filter(Boolean);
  return sentences.length > 0 && note(sentences.join(" "));
}

/**
 * Those that share most with a unit. Unlike the picture's, these can be added to the scope.
 * @param {Summary} graph
 * @param {Model} model
 * @param {(dot: Dot) => import("../lib/dom.js").Child} linkTo
 */
export function closest(graph, { dots }, linkTo) {
  const ego = dots.find(({ id }) => id === graph.ego);
  if (!ego || kindOf(graph, dots) === AUTHORS) return null;
  const items = ego.links
    .slice(0, CLOSEST)
    .map(({ ends: [a, b], weight }) =>
      h("div", {}, h("dt", {}, linkTo(a === ego ? b : a)), h("dd", {}, number(weight))),
    );
  return [h("h3", {}, "Most shared articles"), h("dl", { class: "measures" }, items)];
}

/** The main organisations of the authors in the picture, the commonest first. @param {Model} model */
export function workplaces({ dots }) {
  /** @type {Map<string, {id: string, name?: string, authors: number}>} */
  const all = new Map();
  for (const { organization_id: id, organization: name } of dots) {
    if (id) all.set(id, { id, name, authors: (all.get(id)?.authors ?? 0) + 1 });
  }
  const items = [...all.values()]
    .sort((a, b) => b.authors - a.authors)
    .map((one) => h("div", {}, h("dt", {}, unitLink(ORGANIZATIONS, one)), h("dd", {}, number(one.authors))));
  const list = (/** @type {HTMLElement[]} */ some) => h("dl", { class: "measures" }, some);
  const rest = items.slice(WORKPLACES);
  return (
    items.length > 0 && [
      h("h3", {}, "Authors by organisation"),
      list(items.slice(0, WORKPLACES)),
      rest.length > 0 && h("details", {}, h("summary", {}, `${number(rest.length)} more`), list(rest)),
    ]
  );
}

/**
 * @param {Summary} graph
 * @param {Model} model
 */
export function measures(graph, { dots, links }) {
  const kind = kindOf(graph, dots);
  /** @param {string} type */
  const count = (type) => dots.filter((dot) => dot.type === type).length || null;
  /** @type {[string, number | null | undefined, number, string?][]} */
  const rows = [
    [kind.label, count(kind.filter || "author"), 0],
    ["Articles", count("article"), 0],
    ["Links", links.length, 0],
    ["Components", graph.components, 0, "Pieces that no link joins"],
    ["Density", graph.density, 3, "The share of all pairs that are linked"],
    ["Modularity", graph.modularity, 2, "How much more of the links' weight is inside communities than by chance"],
    [
      "Effective size",
      graph.effective_size,
      1,
      "Burt's: neighbours, less the redundancy of those linked to each other",
    ],
    ["Constraint", graph.constraint, 3, "Burt's: how far the ties lead back to the same few; low for a broker"],
  ];
  const items = rows.map(
    ([term, value, decimals, title]) =>
      value != null && h("div", { title }, h("dt", {}, term), h("dd", {}, number(value, decimals))),
  );
  return [h("h3", {}, "As drawn"), h("dl", { class: "measures" }, items)];
}

/**
 * Each is named after its largest member, and lights up when pressed.
 * @param {Summary} graph
 * @param {Model} model
 * @param {(items: (Dot | Link)[]) => void} select
 */
export function communities(graph, { dots, links }, select) {
  const buttons = Array.from({ length: Math.min(graph.communities, COLOURED) }, (_, community) => {
    const members = dots.filter((dot) => dot.community === community);
    const inside = links.filter(({ ends }) => ends.every((dot) => dot.community === community));
    const swatch = h("span", { class: "swatch" });
    swatch.style.background = colour(community);
    const button = h(
      "button",
      { "aria-pressed": "false" },
      swatch,
      h("span", { class: "name" }, members[0].label),
      members.length > 1 && h("small", {}, ` +${number(members.length - 1)}`),
    );
    button.addEventListener("click", () => {
      const pressed = button.ariaPressed !== "true";
      for (const other of buttons) other.ariaPressed = String(pressed && other === button);
      select(pressed ? [...members, ...inside] : []);
    });
    return button;
  });
  const grey = graph.communities - COLOURED;
  function release() {
    buttons.find(({ ariaPressed }) => ariaPressed === "true")?.click();
  }
  const elements = [
    h("h3", {}, counted(graph.communities, "community", "communities")),
    h("div", { class: "communities" }, buttons),
    grey > 0 && h("p", { class: "aside" }, `Grey: ${counted(grey, "smaller community", "smaller communities")}.`),
  ];
  return { elements, release };
}

/**
 * @param {Network} network
 * @param {string} scope
 */
export function legend({ graph, nodes }, scope) {
  /** @param {string} type */
  const has = (type) => nodes.some((node) => node.type === type);
  return h(
    "p",
    { class: "aside" },
    `Drawn from ${scope}. `,
    graph.ego && `Circles are ${kindOf(graph, nodes).label.toLowerCase()}, sized by articles. `,
    !graph.ego && has("author") && "Circles are authors, sized by their articles anywhere. ",
    has("article") && "Squares are articles, sized by citations. ",
    graph.ego ? "Click a node to open it, or a line for the articles behind it. " : "Click a node to open it. ",
    "Drag to pan; pinch or Ctrl + scroll to zoom.",
  );
}
