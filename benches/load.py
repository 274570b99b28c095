"""A first load into a running server, against a bare COPY of the same tables."""

import sys
from collections.abc import Iterator

from . import classic_tables, timing
from .bench import Bench, BenchError
from .report import Measured, Row, Within
from .server import scratch_server

NAME = "`lotka load` into an empty warehouse"
BASELINE = "`COPY` of the de-duplicated files"
TARGET = Within(8)


def measure(bench: Bench) -> Iterator[Row]:
    print("Timing the load", file=sys.stderr)
    pairs = [_load_and_copy(bench) for _ in range(bench.loads)]
    yield Measured(NAME, BASELINE, TARGET, [load for load, _ in pairs], [copy for _, copy in pairs])


def _load_and_copy(bench: Bench) -> tuple[float, float]:
    with scratch_server(bench) as server:
        # The baseline goes first, so that nothing left over from the load can slow it.
        with server.baseline_database() as database:
            classic_tables.create(database, bench.tables)
            copy = timing.once(lambda: classic_tables.copy(database, bench.tables))
        if server.articles() != 0:
            raise BenchError("a new warehouse is not empty")
        load = timing.once(lambda: server.command("load", bench.folder))
        server.wait_until_loaded()
    return load, copy
