// A network as it is drawn. Its colours, and the sizes of authors and articles, are those of the API's SVG.

import { counted, hasCount } from "../lib/format.js";
import { calmed } from "../lib/titles.js";

/** @import { Edge, Network, NetworkNode, Summary } from "../lib/types.js" */
/** @typedef {NetworkNode & {radius: number, isSubject: boolean, links: Link[]}} Dot */
/** @typedef {Edge & {ends: [Dot, Dot], width: number}} Link */
/** @typedef {{name: string, dots: Dot[], links: Link[]}} Model */

const COLOURS = [
  "#2f6fb0",
  "#e08a1e",
  "#2e9468",
  "#cc4b4b",
  "#8662b8",
  "#2aa5b8",
  "#d068a5",
  "#8a9a2b",
  "#9a6a48",
  "#4b55c4",
];
export const GREY = "#98a2ad";
export const COLOURED = COLOURS.length;

/** @param {number} community */
export function colour(community) {
  return COLOURS[community] ?? GREY;
}

/**
 * The size that the server's layout leaves room for.
 * @param {NetworkNode} node
 * @param {boolean} isLargest
 */
function radius({ type, publications = 1, citations = 0 }, isLargest) {
  if (type === "article") return Math.min(3 + 0.9 * Math.log1p(citations), 12);
  return isLargest ? 18 : Math.min(3 + 2.4 * Math.log1p(publications), 18);
}

/**
 * Countries and their like have so many articles that all would reach the largest size. This scales them to the largest.
 * @param {Dot[]} dots
 * @param {Link[]} links The heaviest first.
 */
function rescale(dots, links) {
  const most = Math.max(...dots.map(({ publications = 1 }) => publications));
  for (const dot of dots) dot.radius = Math.min(dot.radius, 5 + 13 * Math.sqrt((dot.publications ?? 1) / most));
  for (const link of links) link.width = Math.min(link.width, 0.5 + (5.5 * link.weight) / links[0].weight);
}

/**
 * Whether it is the journal or a category that a network of articles is drawn around.
 * @param {Summary} graph
 * @param {NetworkNode} node
 */
export function isHub(graph, { type }) {
  return !graph.ego && type !== "author" && type !== "article";
}

/** Whether it stands for the articles that its ends share. @param {Edge} edge */
export function isShared({ type }) {
  return type === "coauthors" || type === "shared_articles";
}

/**
 * Dots go by importance, and each one's links by weight: the order of labels and of the arrow keys.
 * @param {Network} network
 * @param {boolean} upright Turns the layout, which is wider than it is tall, on its side.
 * @returns {Model}
 */
export function model({ graph, nodes, edges }, upright) {
  /** @type {Dot[]} */
  const dots = nodes.map((node) => ({
    ...node,
    ...(upright && { x: node.y, y: node.x }),
    label: node.type === "article" || node.type === "journal" ? calmed(node.label) : node.label,
    radius: radius(node, isHub(graph, node)),
    isSubject: node.id === graph.ego || isHub(graph, node),
    links: [],
  }));
  const byId = new Map(dots.map((dot) => [dot.id, dot]));
  const links = edges.map(
    (edge) =>
      /** @type {Link} */ ({
        ...edge,
        ends: [byId.get(edge.source), byId.get(edge.target)],
        width: Math.min(Math.sqrt(edge.weight), 6),
      }),
  );
  links.sort((a, b) => b.weight - a.weight);
  if (links[0]?.type === "shared_articles") rescale(dots, links);
  dots.sort((a, b) => Number(b.isSubject) - Number(a.isSubject) || b.radius - a.radius);
  for (const link of links) link.ends.forEach((dot) => dot.links.push(link));
  return { name: graph.name, dots, links };
}

/**
 * @param {Dot | Link} item
 * @returns {[string, string]} What it is, and its figures.
 */
export function describe(item) {
  if ("ends" in item) {
    const [a, b] = item.ends;
    if (isShared(item)) return [`${a.label} and ${b.label}`, counted(item.weight, "shared article")];
    return item.type === "authored" ? [b.label, `by ${a.label}`] : [a.label, `in ${b.label}`];
  }
  const facts = [
    item.retracted && "Retracted",
    item.organization,
    item.year,
    item.publications != null && counted(item.publications, "article"),
    hasCount(item) && counted(Number(item.citations), "citation"),
    item.h_index != null && `h-index ${item.h_index}`,
    counted(item.links.length, "link"),
  ];
  return [item.label, facts.filter(Boolean).join(" · ")];
}
