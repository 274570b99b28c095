"""A ranking by normalised impact, in turns with the same by citations."""

import json
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial

from .. import timing
from ..bench import BenchError
from ..report import Measured, Row, Within
from ..server import Server, uncached
from . import rankings
from .baseline import Baseline
from .scopes import Series

TARGET = Within(2)


def beside_citations(
    name: str, server: Server, baseline: Baseline, series: Series, runs: int, *, all_ranks: bool
) -> Iterator[Row]:
    """DuckDB checks the ranking by citations. The other must be in order, and of the same population."""
    by_citations = rankings.top_authors("citations", all_ranks=all_ranks)
    by_mncs = replace(by_citations, parameters=by_citations.parameters | {"by": "mncs"})
    normalised, raw = [], []
    with closing(server.connect()) as connection:
        for _ in range(1 + runs):
            scope, other = series.fresh(), series.fresh()
            seconds, body = timing.timed(partial(uncached, connection, by_mncs.path(scope)))
            raw_seconds, raw_body = timing.timed(partial(uncached, connection, by_citations.path(other)))
            by_citations.check(other, raw_body, baseline.rows(by_citations.sql(other)))
            answer, population = json.loads(body), baseline.rows(by_citations.sql(scope))[0][0]
            values = [author["impact"]["mncs"] for author in answer["results"]]
            if not values or values != sorted(values, reverse=True) or answer["meta"]["population"] != population:
                raise BenchError(f"{by_mncs.path(scope)} is no ranking of the {population} authors that DuckDB has")
            normalised.append(seconds)
            raw.append(raw_seconds)
    # The first turn is a warm-up.
    yield Measured(name, "By citations", TARGET, normalised[1:], raw[1:])
