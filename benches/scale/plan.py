"""Which row runs at which size, and in what order. Each corpus is loaded once, for all its rows."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass

from .. import link_baseline, report
from ..bench import Bench
from ..failures import guarded
from ..report import NotRun, Row
from . import (
    cached,
    corpus,
    graph,
    growth,
    loads,
    memory,
    profiles,
    programs,
    starvation,
    top_authors,
)
from .corpus import Corpus

SMALL, MIDDLE, LARGE = range(3)


@dataclass(frozen=True)
class Job:
    rows: tuple[str, ...]
    sizes: tuple[int, ...]
    measure: Callable[[Bench, Corpus], Iterator[Row]]


@dataclass(frozen=True)
class Comparison:
    """The largest corpus against a smaller one."""

    row: str
    size: int
    name: str
    measure: Callable[[Bench, Corpus, Corpus], Iterator[Row]]


COMPARISONS = (
    Comparison("load", MIDDLE, "The load's growth with the corpus", loads.measure_growth),
    Comparison("growth", SMALL, "The growth of profiles, ego networks and search", growth.measure),
)
JOBS = (
    Job(("load",), (LARGE,), loads.measure_full),
    Job(("cached",), (SMALL, LARGE), cached.measure),
    Job(("top-authors",), (SMALL, LARGE), top_authors.measure),
    Job(("profile",), (MIDDLE,), profiles.measure),
    Job(("starvation",), (LARGE,), starvation.measure),
    Job(("memory",), (LARGE,), memory.measure),
    # Last, since this adds articles that the baselines lack.
    Job(("ego", "follow"), (MIDDLE,), graph.measure),
)
SIZES = [30_000, 300_000, 3_000_000]
ROWS = [
    "cached",
    "top-authors",
    "profile",
    "ego",
    "growth",
    "load",
    "follow",
    "memory",
    "starvation",
]


def measure(bench: Bench) -> Iterator[Row]:
    wanted = set(bench.scale.rows)
    _check_programs(wanted)
    jobs = [job for job in JOBS if wanted.intersection(job.rows)]
    comparisons = [comparison for comparison in COMPARISONS if comparison.row in wanted]
    for row in (_on_folder if bench.scale.folder else _on_generated)(bench, jobs, comparisons):
        print(report.alone(row), file=sys.stderr)
        yield row


def _check_programs(wanted: set[str]) -> None:
    """Fails now, rather than after the loads."""
    if wanted & {"cached", "profile", "memory"}:
        programs.find("wrk")
    if "cached" in wanted:
        programs.find("nginx")
    if "profile" in wanted:
        link_baseline.version()
        programs.tool("datasette", "--version")


def _on_folder(bench: Bench, jobs: list[Job], comparisons: list[Comparison]) -> Iterator[Row]:
    for comparison in comparisons:
        yield NotRun(comparison.name, "A smaller corpus", None, "a folder has one size")
    if jobs:
        with corpus.of_folder(bench, hold_back="follow" in bench.scale.rows) as only:
            yield from _run(bench, jobs, only)


def _on_generated(bench: Bench, jobs: list[Job], comparisons: list[Comparison]) -> Iterator[Row]:
    opened: dict[int, Corpus] = {}
    with ExitStack() as until_the_end:
        for size, articles in enumerate(bench.scale.sizes):
            here = [job for job in jobs if size in job.sizes]
            if not here and not any(size in (comparison.size, LARGE) for comparison in comparisons):
                continue
            with ExitStack() as until_the_next:
                # The smallest stays, idle, to take turns with the largest. Of the middle only its load is needed.
                stack = until_the_end if size == SMALL else until_the_next
                opened[size] = stack.enter_context(corpus.generated(bench, articles, largest=size == LARGE))
                for comparison in comparisons if size == LARGE else []:
                    yield from guarded(
                        comparison.name, comparison.measure(bench, opened[comparison.size], opened[size])
                    )
                yield from _run(bench, here, opened[size])


def _run(bench: Bench, jobs: list[Job], loaded: Corpus) -> Iterator[Row]:
    for job in jobs:
        yield from guarded(f"{' and '.join(job.rows)}, {loaded}", job.measure(bench, loaded))
