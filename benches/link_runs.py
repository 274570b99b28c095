"""Loads and look-ups of citation links at one size."""

import json
import sys
import time
from contextlib import closing
from dataclasses import dataclass

import psycopg

from . import link_corpus
from .bench import Bench, BenchError
from .link_baseline import Baseline
from .link_corpus import LinkCorpus
from .server import Server, scratch_server, uncached

EMPTY, WITH_ARTICLES = "an empty warehouse", "a warehouse with the articles"
LOOK_UPS = 2_000
WARM_UP_SHARE = 0.1


@dataclass(frozen=True)
class Load:
    seconds: float
    peak_memory: int
    storage: int


@dataclass(frozen=True)
class Runs:
    links: int
    loads: dict[str, list[Load]]
    look_ups: list[float]
    sqlite_seconds: list[float]
    sqlite_storage: int


def run(bench: Bench, links: int) -> Runs:
    print(f"Timing {links:,} citation links", file=sys.stderr)
    loads: dict[str, list[Load]] = {EMPTY: [], WITH_ARTICLES: []}
    sqlite_seconds, look_ups = [], []
    with link_corpus.generated(bench, links) as corpus:
        baseline, dois = Baseline(corpus), corpus.sample_dois(LOOK_UPS)
        for _ in range(bench.loads):
            # The baseline goes first, so that nothing left over from a load can slow it.
            sqlite_seconds.append(baseline.time_import())
            with scratch_server(bench) as server:
                loads[EMPTY].append(_load_links(server, corpus))
            with scratch_server(bench) as server:
                server.command("load", corpus.tables)
                server.wait_until_loaded()
                loads[WITH_ARTICLES].append(_load_links(server, corpus))
                look_ups += _look_up(server, baseline, dois)
        return Runs(links, loads, look_ups, sqlite_seconds, baseline.size())


def _load_links(server: Server, corpus: LinkCorpus) -> Load:
    _settle(server)
    before = _database_size(server)
    start = time.perf_counter()
    peak_memory = server.peak_memory("load", corpus.citations)
    seconds = time.perf_counter() - start
    storage = _database_size(server) - before
    if storage <= 0:
        raise BenchError(f"loading {corpus.links} links stored nothing")
    return Load(seconds, peak_memory, storage)


def _look_up(server: Server, baseline: Baseline, dois: list[str]) -> list[float]:
    _settle(server)
    timings, answers = [], []
    with closing(server.connect()) as connection:
        for doi in dois:
            start = time.perf_counter()
            body = uncached(connection, f"/v1/citations/doi:{doi}")
            timings.append(time.perf_counter() - start)
            answer = json.loads(body)
            answers.append((answer["references"]["count"], answer["cited_by"]["count"]))
    for doi, counts in zip(dois, answers, strict=True):
        if counts != (expected := baseline.counts(doi)):
            raise BenchError(f"{doi} has {counts} references and citers in Lotka, but {expected} in SQLite")
    return timings[int(len(timings) * WARM_UP_SHARE) :]


def _settle(server: Server) -> None:
    """Does now what PostgreSQL would otherwise do in the middle of a timing."""
    with psycopg.connect(server.command("db", "url"), autocommit=True) as warehouse:
        warehouse.execute("VACUUM ANALYZE")
        warehouse.execute("CHECKPOINT")


def _database_size(server: Server) -> int:
    with psycopg.connect(server.command("db", "url")) as warehouse:
        [(size,)] = warehouse.execute("SELECT pg_database_size(current_database())")
    return int(size)
