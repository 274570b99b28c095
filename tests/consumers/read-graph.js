// Reads a graph in the format named, and prints its outline.
import assert from "node:assert";
import { readFileSync } from "node:fs";

import cytoscape from "cytoscape";
import Graph from "graphology";
import gexf from "graphology-gexf";

function outline(nodes, edges) {
  return {
    nodes: Object.fromEntries(nodes.map((node) => [node.label, [node.citations, "x" in node]])),
    edges: Object.fromEntries(edges.map(([a, b, weight]) => [[a.label, b.label].sort().join(" | "), weight])),
  };
}

function outlineGraphology(graph) {
  assert.equal(graph.directedSize, 0);
  return outline(
    graph.mapNodes((_, node) => node),
    graph.mapEdges((_, edge, _source, _target, a, b) => [a, b, edge.weight]),
  );
}

const readers = {
  cytoscape(text) {
    const graph = cytoscape({ ...JSON.parse(text), layout: { name: "preset" } });
    return outline(
      graph.nodes().map((node) => node.data()),
      graph.edges().map((edge) => [edge.source().data(), edge.target().data(), edge.data("weight")]),
    );
  },
  graphology(text) {
    const imported = outlineGraphology(new Graph().import(JSON.parse(text)));
    assert.deepEqual(outlineGraphology(Graph.from(JSON.parse(text))), imported);
    return imported;
  },
  gexf: (text) => outlineGraphology(gexf.parse(Graph, text)),
};
console.log(JSON.stringify(readers[process.argv[2]](readFileSync(0, "utf8"))));
