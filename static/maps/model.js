// A map as it is drawn: sizes by occurrences, and the strongest of its links.

import { counted, number } from "../lib/format.js";
import { calmed, calmedAuthor } from "../lib/titles.js";
import { distance } from "../network/drawing.js";
import { GREY, join } from "../network/model.js";
import { KINDS } from "./kinds.js";
import { drawnIn } from "./outliers.js";

/** @import { NetworkNode } from "../lib/types.js" */
/** @import { Dot, Link, Model } from "../network/model.js" */
/** @import { Subject } from "./kinds.js" */
/** @import { ScienceMap } from "./types.js" */

/** The layout is scaled to this width, so that sizes mean the same on every map. */
const WIDTH = 900;
/** Together the circles cover half of the squares of this side that hold any, so on a crowded map they are smaller. */
const SQUARE = 30;
/** The limits of that area. */
const INK = { least: 12_000, most: 70_000 };
/** What the lines cover, by their opacity. */
const LINE_INK = 45_000;
const RADIUS = { least: 1.6, most: 32 };
const FONT = { least: 10.5, most: 21 };
export const STRONGEST = 1000;

/** Not in capitals, as Web of Science has many. @param {NetworkNode} node */
function labelOf({ type, label }) {
  if (type === "reference" || type === "cited_author") return calmedAuthor(label);
  return /journal|index_term/.test(type) ? calmed(label) : label;
}

/** Such as "Hirsch JE, 2005", of a longer reference. @param {NetworkNode} node */
function caption({ type, label }) {
  return type === "reference" || type === "article" ? /^.{1,40}?, \d{4}\b/.exec(calmedAuthor(label))?.[0] : undefined;
}

/** A weight has decimals only if it is counted fractionally. @param {number} weight */
export function strength(weight) {
  return number(weight, Number.isInteger(weight) ? 0 : 2);
}

/** All links would hide the nodes, and take long to draw. No node is left looking unlinked. @type {(dots: Dot[], links: Link[]) => Link[]} */
function linesOf(dots, links) {
  if (links.length <= 2 * STRONGEST) return links;
  const inside = (/** @type {Link} */ { ends: [a, b] }) => a.community === b.community;
  const own = dots.flatMap((dot) => dot.links.find(inside) ?? dot.links.slice(0, 1));
  return [...new Set([...links.slice(0, STRONGEST), ...own])];
}

/**
 * The more and the longer the lines, the thinner and fainter each is, so that they never bury the nodes.
 * @param {Link[]} links The heaviest first.
 * @param {Link[]} lines
 */
function weigh(links, lines) {
  const [heaviest, lightest] = [links[0]?.weight, Number(links.at(-1)?.weight)];
  /** @param {Link} link */
  const share = ({ weight }) => (heaviest > lightest ? ((weight - lightest) / (heaviest - lightest)) ** 0.8 : 0);
  /** @param {(link: Link) => number} width */
  const area = (width) => lines.reduce((sum, link) => sum + width(link) * distance(...link.ends), 1);
  const extra = Math.min(LINE_INK / area(share), 4);
  /** A line of one pixel is many times cheaper to paint than one a little wider. @param {Link} link */
  const width = (link) => (extra * share(link) < 0.4 ? 1 : 1 + extra * share(link));
  const opacity = Math.min(Math.max(LINE_INK / area(width), 0.05), 0.5);
  for (const link of links) {
    link.width = width(link);
    link.opacity = opacity * (1 + share(link) / 2);
  }
}

/**
 * Its colours are still to be given.
 * @param {ScienceMap} map
 * @param {Subject} subject
 * @param {boolean} upright Turns the layout, which is wider than it is tall, on its side.
 * @returns {Model}
 */
export function mapModel({ graph, nodes: laidOut, edges, directed }, subject, upright) {
  const nodes = drawnIn(laidOut) ?? laidOut;
  const { size, weight } = KINDS[subject.kind];
  const span = (/** @type {number[]} */ values) => Math.max(...values) - Math.min(...values);
  const scale = WIDTH / (Math.max(span(nodes.map(({ x }) => x)), 1.4 * span(nodes.map(({ y }) => y))) || WIDTH);
  const amounts = nodes.map((node) => amountOf(node, subject));
  const most = Math.max(...amounts);
  const squares = new Set(nodes.map(({ x, y }) => [x, y].map((at) => Math.round((scale * at) / SQUARE)).join()));
  const ink = Math.min(Math.max((squares.size * SQUARE ** 2) / 2, INK.least), INK.most);
  const largest = Math.min(Math.sqrt((ink * most) / (Math.PI * amounts.reduce((sum, one) => sum + one))), RADIUS.most);
  const least = Math.min(...amounts);
  /** @type {Dot[]} */
  const dots = nodes.map((node, at) => ({
    ...node,
    x: scale * (upright ? node.y : node.x),
    y: scale * (upright ? node.x : node.y),
    label: labelOf(node),
    caption: caption(node),
    radius: Math.max(largest * Math.sqrt(amounts[at] / most), RADIUS.least),
    fontSize:
      FONT.least + (FONT.most - FONT.least) * (most > least ? ((amounts[at] - least) / (most - least)) ** 0.6 : 0.2),
    colour: GREY,
    isSubject: false,
    links: [],
  }));
  const links = join(dots, edges);
  dots.sort((a, b) => amountOf(b, subject) - amountOf(a, subject) || Number(b.link_strength) - Number(a.link_strength));
  const lines = linesOf(dots, links);
  weigh(links, lines);

  /** @type {Model["describe"]} */
  function describe(item) {
    if ("ends" in item) {
      const [a, b] = item.ends.map((dot) => dot.caption ?? dot.label);
      const isWhole = graph.counting === "full";
      return [
        `${a} ${directed ? "cites" : "and"} ${b}`,
        isWhole ? counted(item.weight, weight) : `strength ${strength(item.weight)}`,
      ];
    }
    const facts = [
      item.type === "article" ? counted(item.avg_citations ?? 0, "citation") : counted(item.occurrences ?? 0, size),
      counted(item.links.length, "link"),
      item.avg_year != null && (item.type === "article" ? item.avg_year : `mean year ${item.avg_year.toFixed(1)}`),
      item.avg_ncs != null && `impact ${number(item.avg_ncs, 2)}`,
    ];
    return [item.label, facts.filter(Boolean).join(" · ")];
  }
  return { name: graph.name, dots, links, lines, isMap: true, isDrawnIn: nodes !== laidOut, describe };
}

/**
 * What a circle's area stands for. An article occurs once, so its citations size it.
 * @param {NetworkNode} node
 * @param {Subject} subject
 */
function amountOf({ occurrences = 1, avg_citations: citations }, { unit }) {
  return unit === "articles" ? 1 + (citations ?? 0) : Math.max(occurrences, 1);
}

/**
 * How to read the picture, in sentences.
 * @param {Model} model
 * @param {Subject} subject
 */
export function reading({ links, lines, isDrawnIn }, { kind, unit, many }) {
  const drawn = `Of ${number(links.length)} links, the ${number(STRONGEST)} strongest are drawn, and one for each circle.`;
  return [
    `Circles are ${many}, sized by ${unit === "articles" ? "citation" : KINDS[kind].size}s. The closer two are, the more related.`,
    ...(isDrawnIn ? ["The outermost are drawn nearer than they lie, so that the rest have room."] : []),
    ...(lines.length < links.length ? [drawn] : []),
  ];
}
