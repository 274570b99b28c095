"""One uncached request, against the four statements that it replaces."""

import json
import sys
from contextlib import closing
from http.client import HTTPConnection

from psycopg import Connection

from . import classic_tables, timing
from .bench import Bench, BenchError
from .report import FasterBy, Measured, NotRun, Row
from .server import scratch_server

PATH = "/v1/top-authors"
NAME = f"Uncached `GET {PATH}`"
BASELINE = "The four classic statements"
TARGET = FasterBy(100)
ROUNDS = 5


def measure(bench: Bench) -> Row:
    statements = bench.statements
    if statements is None:
        return NotRun(NAME, BASELINE, TARGET, "needs `--classic-sql`")
    print(f"Timing {PATH}", file=sys.stderr)
    lotka: list[float] = []
    baseline: list[float] = []
    with scratch_server(bench) as server, server.baseline_database() as database:
        server.command("load", bench.folder)
        server.wait_until_loaded()
        classic_tables.create(database, bench.tables)
        classic_tables.copy(database, bench.tables)
        database.execute("VACUUM ANALYZE")
        with closing(server.connect()) as connection:
            if not json.loads(_request(connection))["results"]:
                raise BenchError(f"{PATH} lists no author")
            # The two take turns, so that a change in the machine's load falls on both.
            for _ in range(ROUNDS):
                lotka += timing.repeat(lambda: _request(connection), warm_up=50, times=200)
                baseline += timing.repeat(lambda: _query(database, statements), warm_up=1, times=4)
    return Measured(NAME, BASELINE, TARGET, lotka, baseline)


def _request(connection: HTTPConnection) -> bytes:
    connection.request("GET", PATH)
    response = connection.getresponse()
    body = response.read()
    cache = response.getheader("X-Cache")
    if (response.status, cache) != (200, "MISS"):
        raise BenchError(f"{PATH} answered {response.status} with X-Cache: {cache}, not 200 with MISS")
    return body


def _query(database: Connection, statements: list[str]) -> None:
    for number, statement in enumerate(statements, 1):
        if not database.execute(statement).fetchall():
            raise BenchError(f"classic statement {number} returns no row: the corpus is too small to compare on")
