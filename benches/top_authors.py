"""One uncached request, against the four statements that it replaces."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing

from psycopg import Connection

from . import timing
from .bench import Bench, BenchError
from .report import FasterBy, Measured, NotRun, Row
from .server import loaded_beside_baseline, uncached

PATH = "/v1/top-authors"
NAME = f"Uncached `GET {PATH}`"
BASELINE = "The four classic statements"
TARGET = FasterBy(100)
ROUNDS = 5


def measure(bench: Bench) -> Iterator[Row]:
    statements = bench.statements
    if statements is None:
        yield NotRun(NAME, BASELINE, TARGET, "needs `--classic-sql`")
        return
    print(f"Timing {PATH}", file=sys.stderr)
    lotka: list[float] = []
    baseline: list[float] = []
    with loaded_beside_baseline(bench) as (server, database), closing(server.connect()) as connection:
        if not json.loads(uncached(connection, PATH))["results"]:
            raise BenchError(f"{PATH} lists no author")
        # The two take turns, so that a change in the machine's load falls on both.
        for _ in range(ROUNDS):
            lotka += timing.repeat(lambda: uncached(connection, PATH), warm_up=50, times=200)
            baseline += timing.repeat(lambda: ask_classic(database, statements), warm_up=1, times=4)
    yield Measured(NAME, BASELINE, TARGET, lotka, baseline)


def ask_classic(database: Connection, statements: list[str]) -> None:
    for number, statement in enumerate(statements, 1):
        if not database.execute(statement).fetchall():
            raise BenchError(f"classic statement {number} returns no row: the corpus is too small to compare on")
