"""What reading references adds to a load."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from ..bench import Bench
from ..report import Measured, Row, Within
from ..server import server_of
from ..timing import once
from .records import Corpus

TARGET = Within(1.33)


def measure(bench: Bench, file: Path) -> Iterator[Row]:
    bare = Corpus(bench.maps.records).write(bench.scratch / "dois.txt", only_dois=True)
    baselines = {"With only the DOIs of references": (bench.binary, bare)}
    if bench.maps.older:
        baselines["The older program, on the same file"] = (bench.maps.older, file)
    loads = [(bench.binary, file), *baselines.values()]
    # In turns, so that a slow minute falls on all alike.
    ours, *others = zip(*([_load(bench, *load) for load in loads] for _ in range(bench.maps.runs)), strict=True)
    for baseline, seconds in zip(baselines, others, strict=True):
        name = f"Loading {bench.maps.records:,} Web of Science records"
        yield Measured(name, baseline, TARGET, list(ours), list(seconds))


def _load(bench: Bench, binary: Path, file: Path) -> float:
    with TemporaryDirectory(dir=bench.scratch) as home, server_of(binary, Path(home)) as server:
        return once(lambda: server.command("load", file))
