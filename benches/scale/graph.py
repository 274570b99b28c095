"""The rows that need Neo4j: ego networks against plain Cypher, and following an addition against a full projection."""

import json
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from typing import Any

from neo4j import GraphDatabase, Session
from neo4j.exceptions import DriverError, Neo4jError

from .. import timing
from ..bench import Bench, BenchError
from ..report import FasterBy, Measured, NotRun, Row, Within
from ..server import NO_CACHE, PATIENT, Server, uncached
from . import programs
from .added_articles import ADDED
from .corpus import Corpus, author_path

MOST_ARTICLES = 300_000
AUTHORS = 1000
CATCH_UP_SECONDS = 1800
CYPHER, PROJECTION = "Cypher from the Python driver", "A full projection"
STORES: dict[str, tuple[str, FasterBy | Within]] = {
    "postgres": ("Uncached ego network on PostgreSQL", FasterBy(3)),
    "neo4j": ("Uncached ego network through Neo4j", Within(1)),
}
FOLLOWING, FOLLOWING_TARGET = f"Neo4j following {ADDED:,} added articles", Within(0.1)
EGO_NETWORK = """
MATCH (ego:Author {id: $id})
WITH [ego] + [(ego)-[:COAUTHORS]-(near) | near] AS people
RETURN [one IN people | [one.id, one.name, one.total_pubs, one.total_cites, one.hindex]] AS nodes,
       COLLECT {
         UNWIND people AS one
         MATCH (one)-[tie:COAUTHORS]->(other) WHERE other IN people
         RETURN [one.id, other.id, tie.weight]
       } AS edges
"""

Answer = dict[str, Any]


def measure(bench: Bench, corpus: Corpus) -> Iterator[Row]:
    ego, follow = "ego" in bench.scale.rows, "follow" in bench.scale.rows
    if corpus.articles > MOST_ARTICLES:
        reason = f"Neo4j stops at {MOST_ARTICLES:,} articles"
        if ego:
            yield from (NotRun(name, CYPHER, target, reason) for name, target in STORES.values())
        if follow:
            yield NotRun(FOLLOWING, PROJECTION, FOLLOWING_TARGET, reason)
        return
    with _neo4j(corpus) as (environment, session):
        projection = timing.once(lambda: corpus.server.command("graph", "sync", environment=environment))
        print(f"Projected {corpus} in {projection:,.1f} s", file=sys.stderr)
        _check_articles(session, corpus.articles)
        if ego:
            with _following(corpus, environment) as server:
                yield from _ego_networks(bench, corpus, server, session)
        if follow:
            # The load does not know of Neo4j, so all that a new server then does is to catch up.
            print(f"Added {ADDED:,} articles in {corpus.addition.seconds:,.1f} s", file=sys.stderr)
            corpus.baseline.execute("CHECKPOINT")
            start = time.perf_counter()
            with _following(corpus, environment):
                seconds = time.perf_counter() - start
            _check_articles(session, corpus.articles + ADDED)
            yield Measured(f"{FOLLOWING}, {corpus}", PROJECTION, FOLLOWING_TARGET, [seconds], [projection])


def _ego_networks(bench: Bench, corpus: Corpus, through_neo4j: Server, session: Session) -> Iterator[Row]:
    authors = corpus.author_ids(3 * AUTHORS)
    timed, warm_up = authors[: len(authors) // 3], authors[len(authors) // 3 :]
    with closing(corpus.server.connect()) as postgres, closing(through_neo4j.connect()) as neo4j:
        sides: dict[str, Callable[[str], Answer]] = {
            "postgres": partial(_ask_lotka, postgres, "postgres"),
            "neo4j": partial(_ask_lotka, neo4j, "neo4j"),
            CYPHER: lambda author: dict(session.run(EGO_NETWORK, id=author).single(strict=True)),
        }
        # The JVM compiles what runs often.
        _in_turns(sides, warm_up, 3 * bench.scale.seconds)
        timings = _in_turns(sides, timed, 3 * bench.scale.seconds)
    if not timings[CYPHER]:
        raise BenchError("every ego network was truncated")
    for store, (name, target) in STORES.items():
        yield Measured(f"{name}, {corpus}", CYPHER, target, timings[store], timings[CYPHER])


def _in_turns(sides: dict[str, Callable[[str], Answer]], authors: list[str], seconds: float) -> dict[str, list[float]]:
    timings: dict[str, list[float]] = {side: [] for side in sides}
    deadline = time.monotonic() + seconds
    for number, author in enumerate(authors):
        answers, took = {}, {}
        # Whichever asks Neo4j first fills its page cache for the other.
        for side in sorted(sides, reverse=number % 2 == 1):
            start = time.perf_counter()
            answers[side] = sides[side](author)
            took[side] = time.perf_counter() - start
        # Lotka cuts the largest networks short, which would be less work.
        if not answers["postgres"]["graph"]["truncated"]:
            for store in STORES:
                _check_same(author, answers[store], answers[CYPHER])
            for side in sides:
                timings[side].append(took[side])
        if time.monotonic() > deadline:
            break
    return timings


def _ask_lotka(connection: HTTPConnection, store: str, author: str) -> Answer:
    """Decodes the answer, since the driver does too."""
    return dict(json.loads(uncached(connection, author_path(author, "/ego-network"), graph_store=store)))


def _check_same(author: str, lotka: Answer, cypher: Answer) -> None:
    nodes = [
        [node[field] for field in ("id", "label", "publications", "citations", "h_index")] for node in lotka["nodes"]
    ]
    edges = [[edge["source"], edge["target"], edge["weight"]] for edge in lotka["edges"]]
    ties = [[*sorted(ends), weight] for *ends, weight in cypher["edges"]]
    if sorted(nodes) != sorted(cypher["nodes"]) or sorted(edges) != sorted(ties):
        raise BenchError(f"Lotka and Cypher give different ego networks of {author}")


def _check_articles(session: Session, expected: int) -> None:
    found = session.run("MATCH (article:Article) RETURN count(article)").single(strict=True)[0]
    if found != expected:
        raise BenchError(f"Neo4j has {found} articles, not {expected}")


@contextmanager
def _following(corpus: Corpus, environment: dict[str, str]) -> Iterator[Server]:
    with corpus.server.another(*NO_CACHE, *PATIENT, environment=environment) as server:
        server.wait(
            "bring Neo4j up to date", lambda: server.json("/readyz")["neo4j"]["state"] == "current", CATCH_UP_SECONDS
        )
        yield server


@contextmanager
def _neo4j(corpus: Corpus) -> Iterator[tuple[dict[str, str], Session]]:
    """An empty Neo4j: the variables that point Lotka at it, and a session."""
    home = corpus.scratch / "neo4j"
    try:
        environment = dict(re.findall(r"^export LOTKA_TEST_(\w+)=(.*)", programs.tool("neo4j", "start", home), re.M))
        with (
            GraphDatabase.driver(environment["NEO4J_URI"], auth=("neo4j", environment["NEO4J_PASSWORD"])) as driver,
            driver.session(database="neo4j") as session,
        ):
            yield environment, session
    except (DriverError, Neo4jError) as error:
        raise BenchError(f"Neo4j: {error}") from error
    finally:
        programs.tool("neo4j", "stop", home)
