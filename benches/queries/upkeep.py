"""What it costs the server to hold the articles: its memory, its start, and following a load."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

from ..bench import BenchError
from ..report import Delay, Memory, Repeated, Row, Within
from ..server import Server, uncached
from ..small_loads.changes import ADDED, Changes
from . import rankings, scopes
from .baseline import Baseline
from .corpus import Corpus
from .question import Question

BYTES_PER_ARTICLE = 400
AT_ONCE = 8
START_TARGET = Within(0.05)
STARTS = 3
# In seconds: for a load to show, until the benchmark gives up, and between two requests.
FOLLOW_TARGET, FOLLOW_PATIENCE, FOLLOW_PAUSE = 1, 60, 0.005


def memory(corpus: Corpus, baseline: Baseline) -> Iterator[Row]:
    """A new server's peak, from its start. The second figure includes the first."""
    series = scopes.all_years(baseline)
    top = [rankings.top_authors(by) for by in ("citations", "h_index")]
    whole = [[rankings.ranking(kind, by) for by in ("citations", "h_index")] for kind in corpus.kind.units]
    rounds = {"the top 0.01% of authors": [top], f"then of all {', '.join(corpus.kind.units)}": whole}
    with corpus.serve() as server:
        for name, batches in rounds.items():
            for questions in batches:
                _ask_at_once(server, baseline, questions * (AT_ONCE // len(questions)), series)
            name = f"The server's peak memory, {AT_ONCE} rankings at once in {series} ({name}), {corpus}"
            yield Memory(name, BYTES_PER_ARTICLE * corpus.articles, server.own_peak_memory())


def _ask_at_once(server: Server, baseline: Baseline, questions: list[Question], series: scopes.Series) -> None:
    asked = [(question, series.fresh()) for question in questions]
    together = Barrier(len(asked))

    def ask(path: str) -> bytes:
        together.wait()
        with closing(server.connect()) as connection:
            return uncached(connection, path)

    with ThreadPoolExecutor(len(asked)) as pool:
        bodies = list(pool.map(ask, [question.path(scope) for question, scope in asked]))
    for (question, scope), body in zip(asked, bodies, strict=True):
        question.check(scope, body, baseline.rows(question.sql(scope)))


def start(corpus: Corpus, baseline: Baseline) -> Iterator[Row]:
    """Each start includes that of the embedded PostgreSQL. Its files are in the system's cache."""
    question, series = rankings.top_authors("citations"), scopes.five_years(baseline)
    timings = []
    for _ in range(STARTS):
        scope = series.fresh()
        started = time.perf_counter()
        with corpus.serve() as server, closing(server.connect()) as connection:
            body = uncached(connection, question.path(scope))
            timings.append(time.perf_counter() - started)
        question.check(scope, body, baseline.rows(question.sql(scope)))
    name = f"From the server's start to its first scoped answer, {corpus}"
    yield Repeated(name, "The full load", START_TARGET, timings, [corpus.load.seconds])


def follow(corpus: Corpus) -> Iterator[Row]:
    """Each run leaves ten more articles in the last year, which DuckDB is given too when it next copies them."""
    runs, timings = corpus.bench.queries.runs, []
    with corpus.serve() as server, server.warehouse() as warehouse:
        path = f"/v1/stats/overview?from_year={server.overview()['last_year'] - 4}"
        articles = server.json(path)["articles"]
        for _ in Changes(server, warehouse, runs).additions(corpus.kind.addition, corpus.bench.scratch, runs):
            ended = time.perf_counter()
            while (shown := server.json(path)["articles"]) == articles:
                if time.perf_counter() - ended > FOLLOW_PATIENCE:
                    raise BenchError(f"{path} does not show a load after {FOLLOW_PATIENCE} s")
                time.sleep(FOLLOW_PAUSE)
            timings.append(time.perf_counter() - ended)
            if shown != articles + ADDED:
                raise BenchError(f"adding {ADDED} articles made {shown - articles} more in {path}")
            articles = shown
    yield Delay(f"From a small load's end to the scoped overview that shows it, {corpus}", FOLLOW_TARGET, timings)
