"""Makes the snapshots, and measures the rows that were asked for."""

import sys
import traceback
from collections.abc import Callable, Iterator
from functools import cache

from .. import report
from ..bench import Bench, BenchError
from ..report import Failed, FasterBy, Judged, Measured, Row, Within
from . import baseline, costs, estimate, jobs, loading, snapshots
from .jobs import Job
from .loading import Loaded

SIZES = [300_000, 3_000_000]
ROWS = ["growth", "passes", "steps", "duckdb", "load", "estimate", "executors"]
# Eleven times the time for ten times the works.
GROWTH = 1.1
TWO_EXECUTORS = FasterBy(1.5)


class Runs:
    """Each job and load is run when a row first needs it, and never again, even if it failed."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._jobs: dict[tuple[int, int], Job | None] = {}
        self.loaded: Callable[[int], Loaded] = cache(lambda works: loading.load(bench, self.job(works)))

    def job(self, works: int, executors: int = 2) -> Job:
        key = (works, executors)
        if key not in self._jobs:
            self._jobs[key] = None
            snapshot = snapshots.make_unless_kept(self._bench, works)
            self._jobs[key] = jobs.run_unless_kept(self._bench, snapshot, executors)
        if (job := self._jobs[key]) is None:
            raise BenchError(f"it needs the job on {works:,} works, which failed")
        return job


def measure(bench: Bench) -> Iterator[Row]:
    if not bench.world.load_only:
        jobs.check_programs()
    for works in bench.world.sizes:
        snapshots.make_unless_kept(bench, works)
    if bench.world.load_only:
        return
    runs, (fewer, more) = Runs(bench), bench.world.sizes
    parts: list[tuple[str, Callable[[], Iterator[Row]]]] = [
        ("growth", lambda: _growth(runs.job(fewer), runs.job(more))),
        ("passes", lambda: costs.passes(runs.job(more))),
        ("steps", lambda: costs.of_steps(runs.job(fewer))),
        ("steps", lambda: costs.of_steps(runs.job(more))),
        ("steps", lambda: costs.skew(runs.job(more))),
        ("duckdb", lambda: baseline.beside_duckdb(bench, runs.job(more))),
        ("load", lambda: _load(more, runs.loaded(more))),
        ("estimate", lambda: estimate.of_job(runs.job(fewer), runs.job(more))),
        ("estimate", lambda: estimate.of_warehouse(runs.loaded(fewer), runs.loaded(more))),
        # Last, since it takes longest.
        ("executors", lambda: _executors(runs.job(more), runs.job(more, executors=1))),
    ]
    for name, rows in parts:
        if name in bench.world.rows:
            for row in _guarded(name, rows):
                print(report.alone(row), file=sys.stderr)
                yield row


def _guarded(name: str, rows: Callable[[], Iterator[Row]]) -> Iterator[Row]:
    """Against any error, since Spark's log and DuckDB can fail in many ways, and the jobs take long."""
    try:
        yield from rows()
    except Exception as error:
        traceback.print_exc()
        yield Failed(name, str(error))


def _growth(smaller: Job, larger: Job) -> Iterator[Row]:
    target = Within(round(GROWTH * larger.snapshot.works / smaller.snapshot.works, 2))
    name = f"The job on {larger.snapshot}, with two executors of 1 GB"
    yield Measured(name, str(smaller.snapshot), target, [larger.seconds], [smaller.seconds])


def _executors(two: Job, one: Job) -> Iterator[Row]:
    name, pinned = f"Two executors, {two.snapshot}", "One, pinned with the driver to one core"
    yield Measured(name, pinned, TWO_EXECUTORS, [two.seconds], [one.seconds])


def _load(works: int, loaded: Loaded) -> Iterator[Row]:
    yield Judged(f"`lotka load` of the result of {works:,} works", str(loaded))
