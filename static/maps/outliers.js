// Keeps a few far nodes from squeezing all the others into a corner.

/** @import { NetworkNode } from "../lib/types.js" */

/** The share of nodes, from the middle outwards, that always keep their places. */
const CORE = 0.8;
/** In radii of that core. A map that reaches no farther is left as it is. */
const FAR = 2.5;
/** Beyond the core, distance grows as a logarithm on this scale. */
const EASING = 0.4;
const FEWEST_NODES = 50;

/**
 * @param {number[]} values
 * @param {number} share
 */
function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

/**
 * The nodes with the outermost drawn in, each in its own direction and order. Null if none needs to be.
 * @param {NetworkNode[]} nodes
 */
export function drawnIn(nodes) {
  const [x, y] = /** @type {const} */ (["x", "y"]).map((axis) =>
    quantile(
      nodes.map((node) => node[axis]),
      0.5,
    ),
  );
  const distances = nodes.map((node) => Math.hypot(node.x - x, node.y - y));
  const core = quantile(distances, CORE);
  if (nodes.length < FEWEST_NODES || core === 0 || Math.max(...distances) <= FAR * core) return null;
  return nodes.map((node, at) => {
    const radii = distances[at] / core;
    const kept = radii > 1 ? (1 + EASING * Math.log1p((radii - 1) / EASING)) / radii : 1;
    return { ...node, x: x + kept * (node.x - x), y: y + kept * (node.y - y) };
  });
}
