// A network as it is drawn. Its colours, and the sizes of authors and articles, are those of the API's SVG.

import { counted, hasCount } from "../lib/format.js";
import { calmed } from "../lib/titles.js";

/** @import { Edge, Network, NetworkNode, Summary } from "../lib/types.js" */
/**
 * `caption` is its label in the picture, where that is shorter.
 * @typedef {NetworkNode & {
 *   radius: number, colour: string, isSubject: boolean, links: Link[], caption?: string, fontSize?: number,
 * }} Dot
 * @typedef {Edge & {ends: [Dot, Dot], width: number, colour: string, opacity: number}} Link
 */
/**
 * `lines` are the links that are drawn while nothing is lit. A map has bent lines, and labels on top of their nodes.
 * @typedef {{
 *   name: string, dots: Dot[], links: Link[], lines: Link[], isMap?: boolean, isDrawnIn?: boolean,
 *   describe: (item: Dot | Link) => [string, string],
 * }} Model
 */

export const COLOURS = [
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

/** Whether the screen is taller than it is wide, and small. */
export function isUpright() {
  return matchMedia("(max-width: 600px) and (orientation: portrait)").matches;
}

/**
 * The links between these dots, the heaviest first. Each dot gets its own, in that order too.
 * @param {Dot[]} dots
 * @param {Edge[]} edges
 */
export function join(dots, edges) {
  const byId = new Map(dots.map((dot) => [dot.id, dot]));
  const links = edges.map(({ source, target, type, weight }) => {
    const ends = /** @type {[Dot, Dot]} */ ([byId.get(source), byId.get(target)]);
    return { source, target, type, weight, ends, width: 1, colour: GREY, opacity: 1 };
  });
  links.sort((a, b) => b.weight - a.weight);
  for (const link of links) for (const dot of link.ends) dot.links.push(link);
  return links;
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
    colour: colour(node.community),
    isSubject: node.id === graph.ego || isHub(graph, node),
    links: [],
  }));
  const links = join(dots, edges);
  const opacity = Math.min(Math.max(9 / Math.sqrt(links.length), 0.12), 0.6);
  for (const link of links) {
    const [a, b] = link.ends;
    // Lines inside a community show its shape. Those to the subject, which everyone has, and the rest stand back.
    const inside = a.community === b.community && !a.isSubject && !b.isSubject;
    link.colour = inside ? a.colour : GREY;
    link.opacity = opacity * (inside ? 1.5 : 0.65);
    link.width = Math.min(Math.sqrt(link.weight), 6);
  }
  if (links[0]?.type === "shared_articles") rescale(dots, links);
  dots.sort((a, b) => Number(b.isSubject) - Number(a.isSubject) || b.radius - a.radius);
  return { name: graph.name, dots, links, lines: links, describe };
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
