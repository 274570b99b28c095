// The network sections: an author's co-authors, a unit among its own kind, and a journal's or category's articles.

import { api, get } from "../lib/api.js";
import { counted } from "../lib/format.js";
import { ORGANIZATIONS } from "../lib/units.js";
import { choice, controls, numberField, toggle } from "../parts/controls.js";
import { empty, region, section } from "../parts/region.js";
import { describeScope } from "../parts/scope.js";
import { source } from "../parts/source.js";
import { isHub } from "./model.js";
import { panel } from "./panel.js";
import { legend, omissions } from "./summary.js";

/** @import { Page } from "../lib/route.js" */
/** @import { Network } from "../lib/types.js" */

const DOWNLOADS = [
  ["SVG", "svg", "svg"],
  ["GraphML", "graphml", "graphml"],
  ["GEXF", "gexf", "gexf"],
  ["VOSviewer", "vosviewer", "vosviewer.json"],
  ["Cytoscape", "cytoscape", "cytoscape.json"],
  ["Graphology", "graphology", "graphology.json"],
  ["D3", "d3", "d3.json"],
  ["networkx", "json", "json"],
].map(([label, format, extension]) => ({ label, extension, query: { format } }));
const FEWEST_VOSVIEWER_NODES = 3;
/** The API's default is more than a reader can take in. */
const HUB_ARTICLES = 100;
const NEIGHBOURS = 25;

/** The formats that a network of this many nodes can be had in. @param {number} size */
export function graphFiles(size) {
  return DOWNLOADS.filter(({ label }) => label !== "VOSviewer" || size >= FEWEST_VOSVIEWER_NODES);
}

/**
 * @param {Page} page
 * @param {() => string} address
 * @param {(network: Network) => string} whyEmpty
 * @param {string} [egoName] As the page's heading has it.
 */
function networkRegion(page, address, whyEmpty, egoName) {
  return region(page, address, async (address, signal) => {
    /** @type {[Network, string]} */
    const [network, described] = await Promise.all([get(address, signal), describeScope(page.scope)]);
    const { graph, nodes } = network;
    const ego = nodes.find(({ id, type }) => id === graph.ego && type === "author");
    if (ego && egoName) ego.label = egoName;
    const bare = !graph.truncated && nodes.every((node) => node.id === graph.ego || isHub(graph, node));
    return [
      omissions(network),
      bare ? empty(whyEmpty(network)) : [panel(page, network, signal), legend(network, described)],
      source(address, graphFiles(nodes.length)),
    ];
  });
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function egoNetwork(page, name) {
  const options = () => page.pick("include_ego", "include_articles", "role", "depth", "min_weight", "max_nodes");
  const address = () => api(["authors", page.id, "ego-network"], { ...options(), ...page.scope, analyze: true });
  /** @param {Network} network */
  function whyEmpty({ graph }) {
    if (page.get("role") !== "first") return "No co-author matches.";
    const unknown = graph.unordered_articles;
    const why = unknown ? ` Who came first on ${counted(unknown, "article")} cannot be told.` : "";
    return `No co-author matches on work known to be first-authored.${why}`;
  }
  return section(
    "Co-author network",
    controls(
      choice(page, "depth", "Reach", { 1: "Co-authors", 2: "And theirs" }),
      numberField(page, "min_weight", "Min. shared", { fallback: 1, min: 1 }),
      numberField(page, "max_nodes", "Max. authors", { fallback: 500, min: 1, max: 5000 }),
      toggle(page, "include_ego", "Show this author", { off: "false" }),
      toggle(page, "include_articles", "Show articles", { on: "true" }),
      toggle(page, "role", "First-author work only", { on: "first" }),
    ),
    networkRegion(page, address, whyEmpty, name),
  );
}

/**
 * @param {Page} page
 * @param {import("../lib/units.js").Unit} unit
 */
export function neighbourNetwork(page, unit) {
  const [one, many] = [unit.one.toLowerCase(), unit.label.toLowerCase()];
  const address = () =>
    api([unit.name, page.id, "ego-network"], {
      ...page.pick("include_ego", "min_weight"),
      // A category's page has a second network, whose size is `max_nodes`.
      max_nodes: page.get("max_neighbours") || NEIGHBOURS,
      ...page.scope,
      analyze: true,
    });
  return section(
    unit === ORGANIZATIONS ? "Partners" : `Related ${many}`,
    controls(
      numberField(page, "min_weight", "Min. shared", { fallback: 1, min: 1 }),
      numberField(page, "max_neighbours", "Max. shown", { fallback: NEIGHBOURS, min: 1, max: 5000 }),
      toggle(page, "include_ego", `Show this ${one}`, { off: "false" }),
    ),
    networkRegion(page, address, () => `No other ${one} shares enough of these articles.`),
  );
}

/** @param {Page} page */
export function hubNetwork(page) {
  const address = () =>
    api([page.section, page.id, "network"], {
      ...page.pick("min_citations"),
      ...page.scope,
      include_authors: page.get("include_authors") || true,
      max_nodes: page.get("max_nodes") || HUB_ARTICLES,
      analyze: true,
    });
  return section(
    "Network of articles",
    controls(
      numberField(page, "min_citations", "Min. citations", { fallback: 0, min: 0 }),
      numberField(page, "max_nodes", "Max. articles", { fallback: HUB_ARTICLES, min: 1, max: 5000 }),
      toggle(page, "include_authors", "Show authors", { off: "false" }),
    ),
    networkRegion(page, address, () => "No article matches."),
  );
}
