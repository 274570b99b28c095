"""Reads a map in the format named, and prints what networkx makes of it."""

import json
import sys

import networkx as nx

READERS = {"json": lambda file: nx.node_link_graph(json.load(file)), "graphml": nx.read_graphml, "gexf": nx.read_gexf}
graph = READERS[sys.argv[1]](sys.stdin.buffer)
communities = nx.utils.groups(dict(graph.nodes(data="community"))).values()
outline = {
    "directed": graph.is_directed(),
    "edges": {f"{a} {b}": weight for a, b, weight in graph.edges(data="weight")},
    "occurrences": dict(graph.nodes(data="occurrences")),
    "modularity": nx.community.modularity(graph, communities),
    "density": nx.density(graph),
}
json.dump(outline, sys.stdout)
