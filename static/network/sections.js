// The network section of an author's page, and of a journal's or category's.

import { api, get } from "../lib/api.js";
import { counted } from "../lib/format.js";
import { choice, controls, numberField, toggle } from "../parts/controls.js";
import { empty, note, region, section } from "../parts/region.js";
import { describeScope, scopeOf } from "../parts/scope.js";
import { source } from "../parts/source.js";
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

/** A journal's network cannot be narrowed to a category, nor a category's to a journal. @param {Page} page */
function unappliedScope(page) {
  return { journals: "category", categories: "journal" }[page.section] ?? "";
}

/**
 * @param {Page} page
 * @param {() => string} address
 * @param {(network: Network) => string} whyEmpty
 */
function networkRegion(page, address, whyEmpty) {
  return region(page, address, async (address, signal) => {
    const scope = { ...scopeOf(page), [unappliedScope(page)]: null };
    /** @type {[Network, string]} */
    const [network, described] = await Promise.all([get(address, signal), describeScope(scope, signal)]);
    const { graph, nodes } = network;
    const bare = !graph.truncated && nodes.every(({ id, type }) => id === graph.ego || /journal|category/.test(type));
    const downloads = DOWNLOADS.filter(({ label }) => label !== "VOSviewer" || nodes.length >= FEWEST_VOSVIEWER_NODES);
    return [
      omissions(network),
      bare ? empty(whyEmpty(network)) : [panel(page, network, scope, signal), legend(network, described)],
      source(address, downloads),
    ];
  });
}

/** @param {Page} page */
export function egoNetwork(page) {
  const options = () => page.pick("include_ego", "include_articles", "role", "depth", "min_weight", "max_nodes");
  const address = () => api(["authors", page.id, "ego-network"], { ...options(), ...scopeOf(page), analyze: true });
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
    networkRegion(page, address, whyEmpty),
  );
}

/** @param {Page} page */
export function hubNetwork(page) {
  const address = () =>
    api([page.section, page.id, "network"], {
      ...page.pick("min_citations", "from_year", "to_year"),
      include_authors: page.get("include_authors") || true,
      max_nodes: page.get("max_nodes") || HUB_ARTICLES,
      analyze: true,
    });
  const caveat = note("Of the scope, only the years apply to this network.");
  page.watch(
    () => page.get(unappliedScope(page)),
    (held) => (caveat.hidden = !held),
  );
  return section(
    "Network",
    controls(
      numberField(page, "min_citations", "Min. citations", { fallback: 0, min: 0 }),
      numberField(page, "max_nodes", "Max. articles", { fallback: HUB_ARTICLES, min: 1, max: 5000 }),
      toggle(page, "include_authors", "Show authors", { off: "false" }),
    ),
    caveat,
    networkRegion(page, address, () => "No article matches."),
  );
}
