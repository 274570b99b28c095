"""Loads each collection, times the changes, and sets them against their targets."""

import sys
from collections.abc import Iterator
from pathlib import Path

from .. import report, timed_load
from ..bench import Bench, BenchError
from ..report import Repeated, Row, Steps, Within
from ..server import scratch_server
from ..timed_load import Load
from . import inputs
from .changes import Changes

SIZES = [30_000, 300_000, 1_000_000]
# Of the full load, in a collection of at least this size.
SHARE_TARGET, SHARE_FROM = Within(0.01), 1_000_000
# In a collection that is this many times as large.
GROWTH_TARGET, GROWTH = Within(2), 10
# Records with no DOI may be merged by title.
LEAST_LOADED = 0.99


def measure(bench: Bench) -> Iterator[Row]:
    for kind in inputs.KINDS:
        for row in _rows(bench, kind):
            if not isinstance(row, Steps):
                print(report.alone(row), file=sys.stderr)
            yield row


def _rows(bench: Bench, kind: inputs.Kind) -> Iterator[Row]:
    earlier: dict[tuple[str, int], list[float]] = {}
    for size in bench.small_loads.sizes:
        collection = f"{size:,} {kind.name}"
        print(f"Loading {collection}", file=sys.stderr)
        full, changes = _time(bench, kind, size, inputs.generated(bench, size) / kind.source)
        yield Steps(f"Full load, {collection}", full.seconds, full.steps)
        for change, runs in changes.items():
            name, seconds = f"{change}, {collection}", [run.seconds for run in runs]
            yield Repeated(name, "The full load", SHARE_TARGET if size >= SHARE_FROM else None, seconds, [full.seconds])
            if smaller := earlier.get((change, size // GROWTH)):
                yield Repeated(name, f"{size // GROWTH:,} {kind.name}", GROWTH_TARGET, seconds, smaller)
            earlier[change, size] = seconds
            middle = sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]
            yield Steps(f"{name} (the median run)", middle.seconds, middle.steps)


def _time(bench: Bench, kind: inputs.Kind, size: int, source: Path) -> tuple[Load, dict[str, list[Load]]]:
    with scratch_server(bench) as server, server.warehouse() as warehouse:
        full = timed_load.run(server, source)
        server.wait_until_loaded()
        if server.articles() < LEAST_LOADED * size:
            raise BenchError(f"{size} {kind.name} made {server.articles()} articles")
        server.vacuum()
        warehouse.execute("CHECKPOINT")
        runs = bench.small_loads.runs
        changes = Changes(server, warehouse, runs)
        timed = {
            "Adding ten articles": list(changes.additions(kind, bench.scratch, runs)),
            "Merging two authors": list(changes.merges()),
            "Splitting an author": list(changes.splits()),
        }
        if kind is inputs.CLASSIC:
            first, *later = changes.additions(inputs.RIS, bench.scratch, runs + 1)
            timed |= {"Adding the first ten RIS records": [first], "Adding ten more RIS records": later}
        return full, timed
