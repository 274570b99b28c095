"""Makes the records, and measures the rows that were asked for."""

import sys
from collections.abc import Iterator

from .. import report
from ..bench import Bench
from ..failures import guarded
from ..report import Row
from . import growth, loading, peers
from .asking import loaded
from .records import Corpus

RECORDS = 5000
RUNS = 3
ROWS = ["metaknowledge", "networkanalysis", "more-articles", "references-load", "giants"]


def measure(bench: Bench) -> Iterator[Row]:
    corpus = Corpus(bench.maps.records)
    file = corpus.write(bench.scratch / "records.txt")
    with loaded(bench, file, corpus.size) as server:
        parts = [
            peers.against_metaknowledge(bench, server, file),
            peers.against_networkanalysis(bench, server),
            growth.with_more_articles(bench, server),
            loading.measure(bench, file),
            growth.with_giants(bench, server),
        ]
        for name, rows in zip(ROWS, parts, strict=True):
            if name in bench.maps.rows:
                print(f"Maps: {name}", file=sys.stderr)
                for row in guarded(name, rows):
                    print(report.alone(row), file=sys.stderr)
                    yield row
