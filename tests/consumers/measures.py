"""Prints what networkx measures in each analysed graph."""

import json
import sys
from itertools import combinations
from math import dist

import networkx as nx


def measure(body):
    graph = nx.node_link_graph(body, edges="edges")
    same = {"density": nx.density(graph), "components": nx.number_connected_components(graph)}
    louvain = 0
    if graph.edges:
        communities = nx.utils.groups(dict(graph.nodes(data="community"))).values()
        same |= {"modularity": nx.community.modularity(graph, communities), "communities": len(communities)}
        louvain = nx.community.modularity(graph, nx.community.louvain_communities(graph, seed=1))
    ego = graph.graph.get("ego")
    if ego in graph:
        authors = graph.subgraph(node for node, kind in graph.nodes(data="type") if kind == "author")
        for prefix, weight in [("", None), ("weighted_", "weight")]:
            same[f"{prefix}effective_size"] = nx.effective_size(authors, nodes=[ego], weight=weight)[ego]
            same[f"{prefix}constraint"] = nx.constraint(authors, nodes=[ego], weight=weight)[ego]
    places = [(node["x"], node["y"]) for node in body["nodes"]]
    return {
        "same": same,
        "louvain": louvain,
        "closest": min((dist(*two) for two in combinations(places, 2)), default=99),
    }


json.dump([measure(body) for body in json.load(sys.stdin)], sys.stdout)
