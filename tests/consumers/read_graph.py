"""Reads a graph in the format named, and prints its outline. A second argument is a folder with another networkx."""

import json
import sys
from collections import Counter
from xml.etree import ElementTree

sys.path[:0] = sys.argv[2:]
import networkx as nx  # noqa: E402


def read_vosviewer(file):
    """VOSviewer has no reader to call, so this applies the rules by which it rejects a file."""
    network = json.load(file)["network"]
    graph = nx.Graph()
    for item in network["items"]:
        assert item["id"] not in graph and 1 <= item.get("cluster", 1) <= 1000 and ("x" in item) == ("y" in item)
        assert item["weights"].keys() == network["items"][0]["weights"].keys() and min(item["weights"].values()) >= 0
        graph.add_node(item["id"], citations=item["weights"]["Citations"], **item)
    for link in network["links"]:
        assert link["source_id"] in graph and link["target_id"] in graph
        graph.add_edge(link["source_id"], link["target_id"], weight=link["strength"])
    assert len(graph) >= 3
    return graph


def outline(graph):
    assert type(graph) is nx.Graph
    labels = dict(graph.nodes(data="label"))
    nodes = {node["label"]: [node["citations"], "x" in node or "viz" in node] for node in graph.nodes.values()}
    edges = {" | ".join(sorted((labels[a], labels[b]))): int(weight) for a, b, weight in graph.edges(data="weight")}
    return {"nodes": nodes, "edges": edges}


def describe_svg(file):
    root = ElementTree.parse(file).getroot()
    names = [element.tag.removeprefix("{http://www.w3.org/2000/svg}") for element in root.iter()]
    return {"tags": Counter(names), "text": "\n".join(text.text for text in root.findall(".//{*}text"))}


READERS = {
    "node-link": lambda file: outline(nx.node_link_graph(json.load(file))),
    "graphml": lambda file: outline(nx.read_graphml(file)),
    "gexf": lambda file: outline(nx.read_gexf(file)),
    "cytoscape": lambda file: outline(nx.cytoscape_graph(json.load(file))),
    "vosviewer": lambda file: outline(read_vosviewer(file)),
    "svg": describe_svg,
}
assert nx.__version__.startswith("3.3") == bool(sys.argv[2:])
json.dump(READERS[sys.argv[1]](sys.stdin.buffer), sys.stdout)
