"""Questions in turns with DuckDB, and a ranking's next page against its first. Every answer is checked."""

import json
from collections.abc import Iterator
from contextlib import closing
from functools import partial

from .. import timing
from ..bench import BenchError
from ..report import FasterBy, Measured, Row, Within
from ..server import Server, uncached
from . import rankings
from .baseline import Baseline
from .question import PAGE, Question
from .scopes import Scope, Series

NEXT_PAGE_TARGET = Within(0.1)
# How many of the quickest forms are tried again, and how often.
FINALISTS, TRIALS = 3, 2


def beside_duckdb(
    name: str,
    server: Server,
    baseline: Baseline,
    question: Question,
    series: Series,
    target: FasterBy | None,
    runs: int,
) -> Iterator[Row]:
    form = _quickest_form(baseline, question, series.fresh())
    lotka, duckdb = [], []
    with closing(server.connect()) as connection:
        for _ in range(1 + runs):
            scope = series.fresh()
            our_seconds, body = timing.timed(partial(uncached, connection, question.path(scope)))
            their_seconds, rows = timing.timed(partial(baseline.rows, question.sql(scope, form)))
            question.check(scope, body, rows)
            lotka.append(our_seconds)
            duckdb.append(their_seconds)
    # The first turn is a warm-up.
    yield Measured(name, f"DuckDB ({form})", target, lotka[1:], duckdb[1:])


def next_page(
    name: str, server: Server, baseline: Baseline, kind: str, percent: str, series: Series, runs: int
) -> Iterator[Row]:
    question, both_pages = (rankings.ranking(kind, "h_index", percent, limit) for limit in (PAGE, 2 * PAGE))
    firsts, seconds = [], []
    with closing(server.connect()) as connection:
        for _ in range(1 + runs):
            scope = series.fresh()
            rows = baseline.rows(both_pages.sql(scope))
            first, body = timing.timed(partial(uncached, connection, question.path(scope)))
            if (cursor := json.loads(body)["meta"]["next_cursor"]) is None:
                raise BenchError(f"{question.path(scope)} has only one page")
            second, next_body = timing.timed(partial(uncached, connection, question.path(scope, cursor=cursor)))
            question.check(scope, body, rows[:PAGE])
            question.check(scope, next_body, rows[PAGE:])
            firsts.append(first)
            seconds.append(second)
    yield Measured(name, "The first page", NEXT_PAGE_TARGET, seconds[1:], firsts[1:])


def _quickest_form(baseline: Baseline, question: Question, scope: Scope) -> str:
    asks = {form: partial(baseline.rows, question.sql(scope, form)) for form in question.forms}
    trials = {form: timing.timed(ask) for form, ask in asks.items()}
    finalists = sorted(trials, key=lambda form: trials[form][0])[:FINALISTS]
    if others := [form for form, (_, rows) in trials.items() if rows != trials[finalists[0]][1]]:
        raise BenchError(f"DuckDB's forms {finalists[0]!r} and {others[0]!r} differ on {question.path(scope)}")
    return min(finalists, key=lambda form: min(timing.repeat(asks[form], warm_up=0, times=TRIALS)))
