"""The uncached top authors, against the four classic statements on tables with primary keys only."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial

from .. import timing
from ..bench import Bench, BenchError
from ..report import FasterBy, Measured, NotRun, Row
from ..server import uncached
from ..top_authors import BASELINE, NAME, PATH, ROUNDS, TARGET, ask_classic
from .corpus import Corpus

LARGEST_TARGET = FasterBy(1000)
# The statements round 0.01% of the authors to the nearest whole number.
FEWEST_AUTHORS = 5000


def measure(bench: Bench, corpus: Corpus) -> Iterator[Row]:
    name, target = f"{NAME}, {corpus}", LARGEST_TARGET if corpus.largest else TARGET
    if bench.statements is None:
        yield NotRun(name, BASELINE, target, "needs `--classic-sql`")
        return
    if corpus.table("author").rows < FEWEST_AUTHORS:
        yield NotRun(name, BASELINE, target, f"the statements list nobody of under {FEWEST_AUTHORS:,} authors")
        return
    page = corpus.server.json(PATH)
    if not page["results"]:
        raise BenchError(f"{PATH} lists no author")
    seconds = bench.scale.seconds
    lotka: list[float] = []
    baseline: list[float] = []
    for _ in range(ROUNDS):
        with closing(corpus.server.connect()) as connection:
            lotka += timing.capped(partial(uncached, connection, PATH), seconds / ROUNDS)
        if sum(baseline) < seconds:
            baseline += timing.capped(partial(ask_classic, corpus.baseline, bench.statements), seconds / ROUNDS)
    yield Measured(
        f"{name} ({len(page['results'])} of {page['meta']['count']} listed)", BASELINE, target, lotka, baseline
    )
