"""Uncached profiles while each mix of costly questions keeps the server busy, against the same on an idle server."""

import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import cycle, islice
from string import ascii_lowercase
from threading import Event

from ..bench import Bench, BenchError
from ..report import Row, Tail, Within
from ..server import NO_CACHE, Server, get
from ..top_authors import PATH
from .corpus import Corpus, author_path

TARGET = Within(5)
CLIENTS = 12
AUTHORS = 20_000
# Spreads the profiles over the whole run, and spins on no refusal.
PAUSE = 0.002
HEAD_START = 0.5
# A costly question may be turned away or time out. Any other status means that it was not the question meant.
EXPECTED = {200, 503, 504}


def measure(bench: Bench, corpus: Corpus) -> Iterator[Row]:
    paths, seconds = [author_path(author) for author in corpus.author_ids(AUTHORS)], bench.scale.seconds
    with corpus.server.another(*NO_CACHE) as server:
        server.wait_for_columns()
        # Both sides then find their authors in PostgreSQL's memory.
        _profiles(server, paths, 2 * seconds)
        idle, _ = _profiles(server, paths, seconds)
        for mix, questions in _mixes(corpus).items():
            busy, answers, others = _beside(questions, server, paths, seconds)
            if set(answers) != {200} or not set(others) <= EXPECTED:
                raise BenchError(f"beside {mix}, profiles got {_tally(answers)} and the others {_tally(others)}")
            name = f"p99 of uncached profile beside {CLIENTS} clients on {mix} ({_tally(others)}), {corpus}"
            yield Tail(name, "An idle server", TARGET, busy, idle)


def _mixes(corpus: Corpus) -> dict[str, list[str]]:
    prolific = [author["id"] for author in corpus.server.json(f"{PATH}?percent=100&limit={CLIENTS}")["results"]]
    networks = ["?include_articles=true&max_nodes=5000", "?depth=2&max_nodes=2000", "?analyze=true"]
    statistics = ["lotka", "bradford", "source-production", "keywords?field=title", "overview?from_year=1"]
    recent = f"from_year={corpus.last_year - 1}"
    mixes = {
        "sort=title": ["/v1/articles?sort=title"],
        "one-letter searches": [f"/v1/{kind}?q={one}" for one in ascii_lowercase for kind in ("articles", "authors")],
        "statistics": [f"/v1/stats/{statistic}" for statistic in statistics],
        "large ego networks": [author_path(ego, f"/ego-network{how}") for ego, how in zip(prolific, cycle(networks))],
        "downloads": [f"{PATH}?percent=2&format=csv", f"/v1/articles?{recent}&min_citations=5&format=csv"],
        "scoped rankings": [f"{PATH}?from_year={corpus.last_year - years}" for years in range(4, 4 + CLIENTS)],
    }
    one_of_each = zip(*(islice(cycle(questions), CLIENTS) for questions in mixes.values()), strict=True)
    return mixes | {"all of these": [question for questions in one_of_each for question in questions]}


def _beside(
    questions: list[str], server: Server, paths: list[str], seconds: float
) -> tuple[list[float], Counter[int], Counter[int]]:
    """The profiles' timings and statuses, and the statuses of the questions."""
    stop = Event()
    with ThreadPoolExecutor(CLIENTS) as pool:
        try:
            turns = [islice(cycle(questions), client, None) for client in range(CLIENTS)]
            clients = [pool.submit(_ask_until, stop, server, turn) for turn in turns]
            time.sleep(HEAD_START)
            timings, statuses = _profiles(server, paths, seconds)
        finally:
            stop.set()
        return timings, statuses, sum((client.result() for client in clients), Counter[int]())


def _tally(statuses: Counter[int]) -> str:
    return ", ".join(f"{count:,} x {status}" for status, count in sorted(statuses.items()))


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


def _ask_until(stop: Event, server: Server, paths: Iterator[str]) -> Counter[int]:
    statuses = Counter[int]()
    with closing(server.connect()) as connection:
        while not stop.wait(PAUSE):
            statuses[get(connection, next(paths))[0]] += 1
    return statuses
