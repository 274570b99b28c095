"""A generated corpus, with its citation links kept apart from its tables."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

from . import generator
from .bench import Bench

LINKS_PER_ARTICLE = 20


@dataclass(frozen=True)
class LinkCorpus:
    links: int
    articles: int
    tables: Path
    citations: Path

    def sample_dois(self, count: int) -> list[str]:
        """Never holds every DOI: a child's peak memory is at least that of this process."""
        random = Random(generator.SEED)
        places = set(random.sample(range(self.articles), min(count, self.articles)))
        with (self.tables / "article.csv").open(encoding="utf-8", newline="") as file:
            dois = [row["doi"] for place, row in enumerate(csv.DictReader(file)) if place in places and row["doi"]]
        random.shuffle(dois)
        return dois


@contextmanager
def generated(bench: Bench, links: int) -> Iterator[LinkCorpus]:
    articles = links // LINKS_PER_ARTICLE
    with generator.tables(bench, articles, links) as tables:
        citations = (tables / "citations.csv").rename(tables.with_name("citations.csv"))
        yield LinkCorpus(links, articles, tables, citations)
