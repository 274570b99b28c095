"""A warehouse of invented records, and timed maps of it."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..bench import Bench, BenchError
from ..server import NO_CACHE, PATIENT, Server, scratch_server, uncached
from ..timing import timed

NODES = 500
COCITATION = f"/v1/maps/cocitation?max_nodes={NODES}"


@dataclass(frozen=True)
class Asked:
    """In seconds, and bytes. Nothing came from the cache of answers."""

    # Each is the first map of a new server, so nothing that a server keeps between maps has helped.
    first: list[float]
    again: list[float]
    # The most that a first map added to a server's peak.
    memory: int
    graph: dict[str, Any]


@contextmanager
def loaded(bench: Bench, file: Path, articles: int) -> Iterator[Server]:
    with scratch_server(bench, *PATIENT) as server:
        server.command("load", file)
        server.wait_until_loaded()
        if server.articles() != articles:
            raise BenchError(f"{articles} records made {server.articles()} articles")
        server.vacuum()
        yield server


def ask(owner: Server, path: str, runs: int) -> Asked:
    first, again, memory, body = [], [], 0, b""
    for _ in range(runs):
        with owner.another(*NO_CACHE, *PATIENT) as server, closing(server.connect()) as connection:
            # A scope waits for the columns, which a server reads as it starts.
            server.body("/v1/stats/overview?from_year=2001")
            before = server.own_peak_memory()
            seconds, body = timed(lambda: uncached(connection, path))
            first.append(seconds)
            memory = max(memory, server.own_peak_memory() - before)
            seconds, repeated = timed(lambda: uncached(connection, path))
            again.append(seconds)
            if repeated != body:
                raise BenchError(f"{path} gave two different maps")
    graph = json.loads(body)
    if not graph["edges"]:
        raise BenchError(f"{path} has no links")
    return Asked(first, again, memory, graph)
