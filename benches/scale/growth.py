"""Uncached look-ups in the largest corpus, against the same in the smallest."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

from ..bench import Bench, BenchError
from ..report import Measured, Row, Tail, Within
from ..server import uncached
from .corpus import Corpus, author_path

MEDIAN_TARGET, TAIL_TARGET = Within(2), Within(5)
WARM_UP, REQUESTS = 20, 1000
COUNT = WARM_UP + REQUESTS
PATHS: dict[str, Callable[[Corpus], list[str]]] = {
    "profile": lambda corpus: [author_path(author) for author in corpus.author_ids(COUNT)],
    # Other authors, since the profiles have just read the first ones' pages.
    "ego network": lambda corpus: [author_path(one, "/ego-network") for one in corpus.author_ids(2 * COUNT)[-COUNT:]],
    "author search": lambda corpus: [f"/v1/authors?{urlencode({'q': name})}" for name in corpus.author_names(COUNT)],
    "title search": lambda corpus: [f"/v1/articles?{urlencode({'q': title})}" for title in corpus.titles(COUNT)],
}


def measure(bench: Bench, small: Corpus, large: Corpus) -> Iterator[Row]:
    for kind, paths in PATHS.items():
        pairs = list(zip(paths(large), paths(small), strict=False))
        timings = []
        with closing(large.server.connect()) as to_large, closing(small.server.connect()) as to_small:
            deadline = time.monotonic() + 3 * bench.scale.seconds
            for of_large, of_small in pairs:
                timings.append((_time(to_large, of_large), _time(to_small, of_small)))
                if len(timings) > 2 * WARM_UP and time.monotonic() > deadline:
                    break
        in_large, in_small = ([pair[side] for pair in timings[WARM_UP:]] for side in (0, 1))
        yield Measured(f"Uncached {kind}, {large}", str(small), MEDIAN_TARGET, in_large, in_small)
        yield Tail(f"p99 of uncached {kind}, {large}", str(small), TAIL_TARGET, in_large, in_small)


def _time(connection: HTTPConnection, path: str) -> float:
    start = time.perf_counter()
    body = uncached(connection, path)
    seconds = time.perf_counter() - start
    if json.loads(body).get("results") == []:
        raise BenchError(f"{path} finds nothing")
    return seconds
