"""Typing a name or a title letter by letter, against `ILIKE` on the classic tables."""

import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from urllib.parse import urlencode

from psycopg import Connection, sql

from . import timing
from .bench import Bench
from .report import FasterBy, Measured, Row
from .server import loaded_beside_baseline, uncached

TARGET = FasterBy(3)
SAMPLES = 12
FIRST_LETTERS, LAST_LETTERS = 3, 14
# The route, its classic table, the text to search, and the order.
SEARCHES = (
    ("authors", "author", "concat_ws(' ', last_name, first_name)", "author_id"),
    ("articles", "article", "title", "n_cites DESC"),
)


def measure(bench: Bench) -> Iterator[Row]:
    print("Timing search", file=sys.stderr)
    with loaded_beside_baseline(bench) as (server, database):
        for route, table, text, order in SEARCHES:
            parts = [sql.SQL(part) for part in (text, table, order)]
            sample = sql.SQL("SELECT {0} FROM {1} WHERE {0} <> '' ORDER BY md5({0}) LIMIT %s").format(*parts)
            scan = sql.SQL("SELECT *, count(*) OVER () FROM {1} WHERE {0} ILIKE %s ORDER BY {2} LIMIT 10").format(
                *parts
            )
            wanted = [row[0] for row in database.execute(sample, [SAMPLES])]
            typed = [whole[:length] for whole in wanted for length in range(FIRST_LETTERS, LAST_LETTERS + 1)]
            with closing(server.connect()) as connection:
                pairs = [_both(connection, route, database, scan, so_far) for so_far in typed]
            lotka, baseline = [ours for ours, _ in pairs], [theirs for _, theirs in pairs]
            yield Measured(f"A keystroke of `/v1/{route}?q=`", "`ILIKE`", TARGET, lotka, baseline)


def _both(
    connection: HTTPConnection, route: str, database: Connection, scan: sql.Composed, typed: str
) -> tuple[float, float]:
    path = f"/v1/{route}?{urlencode({'q': typed, 'limit': 10})}"
    return timing.once(partial(uncached, connection, path)), timing.once(
        partial(database.execute, scan, [f"%{typed}%"])
    )
