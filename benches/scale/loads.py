"""The full load against `COPY` and against a smaller one."""

from collections.abc import Iterator

from ..bench import Bench
from ..report import Measured, Memory, Row, Steps, Within
from .corpus import Corpus

COPY_TARGET = Within(5)
# Per article, so 13 times as long for ten times as many.
GROWTH_TARGET = 1.3
MEMORY_TARGET = 10**9


def measure_full(_: Bench, corpus: Corpus) -> Iterator[Row]:
    name, load = f"Full load, {corpus}", corpus.load
    yield Measured(name, "`COPY` with primary keys", COPY_TARGET, [load.seconds], [corpus.copy_seconds])
    yield Memory(f"The loader's peak memory, {corpus}", MEMORY_TARGET, load.peak_memory)
    yield Steps(name, load.seconds, load.steps)


def measure_growth(_: Bench, middle: Corpus, large: Corpus) -> Iterator[Row]:
    target = Within(round(GROWTH_TARGET * large.articles / middle.articles, 2))
    yield Measured(f"Full load, {large}", str(middle), target, [large.load.seconds], [middle.load.seconds])
    yield Steps(f"Full load, {middle}", middle.load.seconds, middle.load.steps)
