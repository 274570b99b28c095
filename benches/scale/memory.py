"""The server's peak memory after many distinct requests, against its cache's default budget."""

import re
import sys
from collections.abc import Iterator

from ..bench import Bench, BenchError
from ..report import Memory, Row
from ..server import Server
from . import wrk
from .corpus import Corpus

ALLOWANCE = 100 * 10**6
BUDGET = re.compile(r"--cache-size\b[^\[]*(?:\[env:[^\]]*\]\s*)?\[default:\s+(\d+)MB\]")


def measure(bench: Bench, corpus: Corpus) -> Iterator[Row]:
    requests, budget = bench.scale.requests, _default_budget(corpus.server)
    # wrk sends a few more than it waits for.
    ids = corpus.author_id_file(requests + 2 * wrk.CONNECTIONS)
    print(f"Sending {requests:,} distinct requests", file=sys.stderr)
    with corpus.server.another() as server:
        before = server.json("/v1/cache")
        run = wrk.ById(server.url, ids, "/v1/authors/").distinct(requests)
        after, peak = server.json("/v1/cache"), server.own_peak_memory()
    misses, hits = (after[count] - before[count] for count in ("misses", "hits"))
    if misses < requests or hits or after["entries"] <= before["entries"]:
        raise BenchError(
            f"{requests} distinct requests made {misses} misses, {hits} hits and {after['entries']} entries"
        )
    cache = f"{run.rate:,.0f}/s; {after['bytes'] / 1e6:,.0f} of {budget / 1e6:,.0f} MB cached"
    yield Memory(f"The server's peak memory, {requests:,} distinct profiles ({cache})", budget + ALLOWANCE, peak)


def _default_budget(server: Server) -> int:
    found = BUDGET.search(server.command("serve", "--help"))
    if found is None:
        raise BenchError("`lotka serve --help` gives no default of --cache-size in MB")
    return int(found[1]) * 10**6
