"""Citation links: loading and storing them against SQLite, and look-ups against a tenth of the size."""

from collections.abc import Iterator
from statistics import median

from . import link_baseline, link_runs
from .bench import Bench
from .link_corpus import LINKS_PER_ARTICLE
from .link_runs import Load, Runs
from .report import Growth, Measured, Memory, Row, Storage, Within
from .timing import p99

LOAD_TARGET = Within(1)
LOOK_UP_TARGET = Within(2)
MEMORY_TARGET = 10**9
SIZE_RATIO = 10
# The smaller corpus still has a hundred articles.
FEWEST_LINKS = 100 * LINKS_PER_ARTICLE * SIZE_RATIO
LOOK_UP = "`/v1/citations/doi:…`, uncached"


def measure(bench: Bench) -> Iterator[Row]:
    sqlite = f"`sqlite3` {link_baseline.version()}"
    small, large = (link_runs.run(bench, links) for links in (bench.links // SIZE_RATIO, bench.links))
    yield from _targets(small, large, sqlite)
    yield from _growth(small, large, sqlite)


def _targets(small: Runs, large: Runs, sqlite: str) -> Iterator[Row]:
    for warehouse, loads in large.loads.items():
        case, summary = f"{large.links:,} links into {warehouse}", _summary(loads)
        seconds = [load.seconds for load in loads]
        yield Measured(f"Loading {case}", f"{sqlite}, import and indexes", LOAD_TARGET, seconds, large.sqlite_seconds)
        yield Memory(f"Peak memory, {case}", MEMORY_TARGET, summary.peak_memory)
        yield Storage(f"Storage, {case}", f"{sqlite}, its file", summary.storage, large.sqlite_storage)
    name = f"{LOOK_UP}, {large.links:,} links"
    yield Measured(name, f"{small.links:,} links", LOOK_UP_TARGET, large.look_ups, small.look_ups)


def _growth(small: Runs, large: Runs, sqlite: str) -> Iterator[Row]:
    def row(name: str, unit: str, before: float, after: float) -> Growth:
        return Growth(f"{name}, {large.links:,} links", f"{small.links:,} links", unit, after, before)

    yield row(f"p99 of {LOOK_UP}", "ms", p99(small.look_ups) * 1000, p99(large.look_ups) * 1000)
    for warehouse in large.loads:
        before, after = _summary(small.loads[warehouse]), _summary(large.loads[warehouse])
        yield row(f"Loading into {warehouse}", "s", before.seconds, after.seconds)
        yield row(f"Peak memory, into {warehouse}", "bytes", before.peak_memory, after.peak_memory)
        yield row(f"Storage, into {warehouse}", "bytes", before.storage, after.storage)
    yield row(f"{sqlite}, import and indexes", "s", median(small.sqlite_seconds), median(large.sqlite_seconds))
    yield row(f"{sqlite}, its file", "bytes", small.sqlite_storage, large.sqlite_storage)


def _summary(loads: list[Load]) -> Load:
    """The median time, with the most memory and storage."""
    return Load(
        median(load.seconds for load in loads),
        max(load.peak_memory for load in loads),
        max(load.storage for load in loads),
    )
