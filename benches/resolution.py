"""What resolving authors into people adds to a load, and how that grows with the bearers of one name."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from . import generator, name_classic, name_crowd, name_generated, name_works, timed_load
from .bench import Bench, BenchError
from .child import in_child
from .report import Measured, Memory, NotRun, Row, Within
from .server import scratch_server

ADDED_SHARE = 0.5
MEMORY_TARGET = 10**9
SPLIT = "--split-namesakes"
GROUPING = "grouping authors"
LARGEST_CROWD = 50_000
SIZE_RATIO = 10
# Quadratic growth would be 100.
CROWD_TARGET = Within(20)


@dataclass(frozen=True)
class Load(timed_load.Load):
    authors: int


def measure(bench: Bench) -> Iterator[Row]:
    print("Timing the resolution of authors", file=sys.stderr)
    yield from _classic(bench)
    yield from _works(bench)
    yield _crowd(bench)


def _classic(bench: Bench) -> Iterator[Row]:
    case = f"`lotka load {SPLIT}`, {bench.records:,} classic articles"
    baseline, target = "The same without the flag", Within(1 + ADDED_SHARE)
    with scratch_server(bench) as server:
        if SPLIT not in server.command("load", "--help"):
            yield NotRun(case, baseline, target, f"this build has no `{SPLIT}`")
            return
    with generator.tables(bench, bench.records, links=0) as tables:
        in_child(name_classic.merge_namesakes, tables)
        pairs = [
            (_load(bench, bench.records, tables), _load(bench, bench.records, tables, SPLIT))
            for _ in range(bench.loads)
        ]
    if any(split.authors <= plain.authors for plain, split in pairs):
        raise BenchError(f"`{SPLIT}` split no author")
    yield Measured(case, baseline, target, [split.seconds for _, split in pairs], [plain.seconds for plain, _ in pairs])
    yield Memory(f"Peak memory, {case}", MEMORY_TARGET, max(split.peak_memory for _, split in pairs))


def _works(bench: Bench) -> Iterator[Row]:
    case = f"{bench.records:,} works with no author ids"
    name, baseline, target = f"Resolving people, {case}", "The rest of that load", Within(ADDED_SHARE)
    with generator.tables(bench, bench.records, bench.records * name_generated.LINKS_PER_ARTICLE) as tables:
        path = tables.with_name("works.jsonl")
        in_child(name_generated.write_with_namesakes, tables, path)
        loads = [_load(bench, bench.records, path) for _ in range(bench.loads)]
    if GROUPING not in loads[0].steps:
        yield NotRun(name, baseline, target, f"this build logs no step `{GROUPING}`")
    else:
        resolving = [load.steps[GROUPING] for load in loads]
        rest = [load.seconds - seconds for load, seconds in zip(loads, resolving, strict=True)]
        yield Measured(name, baseline, target, resolving, rest)
    yield Memory(f"Peak memory, {case}", MEMORY_TARGET, max(load.peak_memory for load in loads))


def _crowd(bench: Bench) -> Row:
    large = min(LARGEST_CROWD, bench.records)
    small = max(1, large // SIZE_RATIO)
    name = f"Grouping authors, one name on {large:,} articles"
    return Measured(name, f"{small:,} articles", CROWD_TARGET, _time_crowd(bench, large), _time_crowd(bench, small))


def _time_crowd(bench: Bench, articles: int) -> list[float]:
    path = bench.scratch / "crowd.jsonl"
    name_works.write(path, name_crowd.works(articles))
    loads = [_load(bench, articles, path) for _ in range(bench.loads)]
    if GROUPING not in loads[0].steps:
        raise BenchError(f"the load logged no step `{GROUPING}`")
    return [load.steps[GROUPING] for load in loads]


def _load(bench: Bench, articles: int, *arguments: str | Path) -> Load:
    with scratch_server(bench) as server:
        load = timed_load.run(server, *arguments)
        server.wait_until_loaded()
        overview = server.overview()
    if overview["articles"] != articles:
        raise BenchError(f"{articles} records made {overview['articles']} articles")
    return Load(load.seconds, load.peak_memory, load.steps, overview["authors"])
