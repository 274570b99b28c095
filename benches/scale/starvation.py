"""Uncached profiles while scoped rankings keep the server busy, against the same on an idle server."""

import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

from ..bench import Bench
from ..report import Row, Tail
from ..server import NO_CACHE, Server, get
from ..top_authors import PATH
from .corpus import Corpus, author_path

SLOW_CONNECTIONS = 8
AUTHORS = 20_000
# Spreads the profiles over the whole run, and spins on no refusal.
PAUSE = 0.002
HEAD_START = 0.5


def measure(bench: Bench, corpus: Corpus) -> Iterator[Row]:
    paths, seconds = [author_path(author) for author in corpus.author_ids(AUTHORS)], bench.scale.seconds
    # Each connection has a scope of its own, so that none can wait for another's answer.
    slow = [f"{PATH}?from_year={corpus.last_year - 4 - number}" for number in range(SLOW_CONNECTIONS)]
    stop = Event()
    with corpus.server.another(*NO_CACHE) as server, ThreadPoolExecutor(SLOW_CONNECTIONS) as pool:
        _profiles(server, paths[0::3], seconds / 6)
        idle, idle_statuses = _profiles(server, paths[1::3], seconds)
        try:
            rankings = [pool.submit(_rank_until, stop, server, path) for path in slow]
            time.sleep(HEAD_START)
            busy, busy_statuses = _profiles(server, paths[2::3], 2 * seconds)
        finally:
            stop.set()
        ranking_statuses = sum((ranking.result() for ranking in rankings), Counter[int]())
    statuses = {"profiles": busy_statuses, "idle": idle_statuses, "rankings": ranking_statuses}
    remark = "; ".join(
        f"{kind}: " + ", ".join(f"{count:,} x {status}" for status, count in sorted(counts.items()))
        for kind, counts in statuses.items()
    )
    name = f"p99 of uncached profile beside {SLOW_CONNECTIONS} scoped rankings, {corpus}"
    yield Tail(name, "An idle server", None, busy, idle, remark)


def _profiles(server: Server, paths: list[str], seconds: float) -> tuple[list[float], Counter[int]]:
    timings, statuses = [], Counter[int]()
    deadline = time.monotonic() + seconds
    with closing(server.connect()) as connection:
        for path in paths:
            start = time.perf_counter()
            statuses[get(connection, path)[0]] += 1
            timings.append(time.perf_counter() - start)
            if time.monotonic() > deadline:
                break
            time.sleep(PAUSE)
    return timings, statuses


def _rank_until(stop: Event, server: Server, path: str) -> Counter[int]:
    statuses = Counter[int]()
    with closing(server.connect()) as connection:
        while not stop.wait(PAUSE):
            statuses[get(connection, path)[0]] += 1
    return statuses
