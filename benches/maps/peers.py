"""Lotka's whole request against metaknowledge's network, and against VOSviewer's clustering and layout."""

import csv
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import numpy as np
from numpy.typing import NDArray

from ..bench import Bench, BenchError
from ..report import FasterBy, Judged, Measured, Row, Within
from ..scale.programs import tool
from ..server import Server
from .asking import COCITATION, NODES, ask

HERE = Path(__file__).parent
NETWORK_TARGET = FasterBy(20)
ANALYSIS_TARGET = Within(1)
# The two must agree on how often the most cited are cited, which ties at the cut do not change.
COUNT_TOLERANCE = 0.02
# Qualities this close are equal.
CLUSTER_TOLERANCE, LAYOUT_TOLERANCE = 0.0005, 0.001
MAPS = {"co-citation": COCITATION, "keywords": f"/v1/maps/cooccurrence?max_nodes={NODES}"}


def against_metaknowledge(bench: Bench, server: Server, file: Path) -> Iterator[Row]:
    asked = ask(server, COCITATION, bench.maps.runs)
    peer = json.loads(tool("metaknowledge", HERE / "cocitation.py", file, str(NODES)))
    citations = sum(node["occurrences"] for node in asked.graph["nodes"])
    if abs(citations / peer["citations"] - 1) > COUNT_TOLERANCE:
        raise BenchError(f"Lotka's nodes are cited {citations} times, and metaknowledge's {peer['citations']}")
    name = f"Co-citation map, {len(asked.graph['edges']):,} links from {bench.maps.records:,} records"
    baseline = "metaknowledge, the network alone"
    yield Measured(f"{name}, a server's first map", baseline, NETWORK_TARGET, asked.first, [peer["seconds"]])
    yield Measured(f"{name}, asked again with no cache", baseline, NETWORK_TARGET, asked.again, [peer["seconds"]])


@dataclass(frozen=True)
class Piece:
    """The largest connected piece of a network, since VOSviewer's layout is defined only on one."""

    ids: list[str]
    a: NDArray[np.intp]
    b: NDArray[np.intp]
    weights: NDArray[np.float64]

    @staticmethod
    def of(network_file: str) -> "Piece":
        links = [line.split("\t") for line in network_file.splitlines()]
        pieces = {node: {node} for link in links for node in link[:2]}
        for a, b, _ in links:
            if pieces[a] is not pieces[b]:
                pieces[a] |= pieces[b]
                pieces |= dict.fromkeys(pieces[b], pieces[a])
        largest = max(pieces.values(), key=len)
        places = {node: place for place, node in enumerate(sorted(largest, key=int))}
        kept = [(places[a], places[b], float(weight)) for a, b, weight in links if a in places]
        return Piece(list(places), *map(np.array, zip(*kept, strict=True)))

    def associations(self) -> NDArray[np.float64]:
        strengths = np.bincount(np.concatenate([self.a, self.b]), np.tile(self.weights, 2))
        return np.asarray(self.weights * strengths.sum() / strengths[self.a] / strengths[self.b])

    def quality(self, clusters: list[int]) -> float:
        """VOSviewer's, at resolution 1. More is better."""
        of, associations = np.array(clusters), self.associations()
        inside = associations[of[self.a] == of[self.b]].sum()
        return float((2 * inside - (np.bincount(of) ** 2).sum()) / (2 * associations.sum()))

    def stretch(self, axes: list[list[float]]) -> float:
        """Association times squared distance for the mean pair, at a mean distance of 1. Less is better."""
        points, pairs = np.array(axes[0]) + 1j * np.array(axes[1]), len(self.ids) * (len(self.ids) - 1) / 2
        mean = sum(abs(points - point).sum() for point in points) / 2 / pairs
        return float((self.associations() * abs(points[self.a] - points[self.b]) ** 2).sum() / pairs / mean**2)


def against_networkanalysis(bench: Bench, server: Server) -> Iterator[Row]:
    for name, path in MAPS.items():
        asked = ask(server, path, bench.maps.runs)
        piece = Piece.of(server.body(f"{path}&format=vosviewer_network").decode())
        lines = server.body(f"{path}&format=vosviewer_map").decode().splitlines()
        items = {item["id"]: item for item in csv.DictReader(lines, delimiter="\t")}
        file = bench.scratch / "network.txt"
        file.write_text("".join(f"{a}\t{b}\t{w}\n" for a, b, w in zip(piece.a, piece.b, piece.weights, strict=True)))
        # Its first run warms the compiler up.
        output = tool("networkanalysis", HERE / "Peer.java", file, str(bench.maps.runs + 1))
        runs = [json.loads(line) for line in output.splitlines()[1:]]

        what = f"{name}, {len(piece.ids):,} nodes and {len(piece.weights):,} links"
        seconds = [run["clustering"] + run["layout"] for run in runs]
        baseline = "networkanalysis, clustering and layout alone"
        yield Measured(f"The whole request, {what}", baseline, ANALYSIS_TARGET, asked.again, seconds)
        ours = piece.quality([int(items[node]["cluster"]) for node in piece.ids])
        theirs = median(piece.quality(run["clusters"]) for run in runs)
        result, target = f"{ours:.6f} against {theirs:.6f}", f"at most {CLUSTER_TOLERANCE} less"
        yield Judged(f"Quality of the clusters, {name}", result, target, ours < theirs - CLUSTER_TOLERANCE)
        ours = piece.stretch([[float(items[node][axis]) for node in piece.ids] for axis in "xy"])
        theirs = median(piece.stretch(run["axes"]) for run in runs)
        result, target = f"{ours:.6f} against {theirs:.6f}", f"at most {LAYOUT_TOLERANCE:.1%} more"
        yield Judged(f"The layout's objective, {name}", result, target, ours > theirs * (1 + LAYOUT_TOLERANCE))
