"""Prints networkx's own ego graphs for some bylines, beside Lotka's answers as networkx reads them."""

import json
import sys
from itertools import combinations

import networkx as nx


def outline(graph):
    edges = [[*sorted((a, b)), weight] for a, b, weight in graph.edges(data="weight")]
    return {"kind": type(graph).__name__, "nodes": sorted(graph), "edges": sorted(edges)}


given = json.load(sys.stdin)
everyone = nx.Graph()
for byline in given["bylines"]:
    everyone.add_nodes_from(byline)
    for a, b in combinations(byline, 2):
        everyone.add_edge(a, b, weight=everyone.get_edge_data(a, b, {"weight": 0})["weight"] + 1)

pairs = []
for case in given["cases"]:
    heavy = everyone.copy()
    heavy.remove_edges_from((a, b) for a, b, weight in everyone.edges(data="weight") if weight < case["min_weight"])
    expected = nx.ego_graph(heavy, case["ego"], radius=case["depth"], center=case["include_ego"])
    pairs.append([outline(nx.node_link_graph(case["body"], edges="edges")), outline(expected)])
json.dump(pairs, sys.stdout)
