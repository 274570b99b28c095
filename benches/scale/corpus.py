"""One corpus, in Lotka and in classic tables of the same PostgreSQL, with what it cost to put it there."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from psycopg import Connection

from .. import classic_tables, generator, timed_load, timing
from ..bench import Bench, BenchError, Table
from ..child import in_child
from ..server import PATIENT, Server, scratch_server
from ..timed_load import Load
from . import added_articles
from .added_articles import ADDED

ALL_OF_ARXIV = 3_000_000


@dataclass
class Corpus:
    # It has no cache.
    server: Server
    baseline: Connection
    tables: list[Table]
    # Free for the rows' own files.
    scratch: Path
    generated: bool
    # Whether the targets for the largest size apply.
    largest: bool
    articles: int
    load: Load
    copy_seconds: float

    def __str__(self) -> str:
        return f"{self.articles:,} articles"

    def table(self, name: str) -> Table:
        return next(table for table in self.tables if table.name == name)

    @cached_property
    def last_year(self) -> int:
        year = self.server.overview()["last_year"]
        if year is None:
            raise BenchError("no article has a year")
        return int(year)

    def author_ids(self, count: int) -> list[str]:
        return self.column(self._authors("author_id", count))

    def author_names(self, count: int) -> list[str]:
        return self._distinct(self._authors("concat_ws(' ', first_name, middle_name, last_name)", 2 * count), count)

    def titles(self, count: int) -> list[str]:
        return self._distinct(f"SELECT title FROM article ORDER BY {_shuffled('article_id')} LIMIT {2 * count}", count)

    def author_id_file(self, count: int) -> Path:
        """One id a line, in random order."""
        path = self.scratch / "ids.txt"
        classic_tables.export(self.baseline, self._authors("author_id", count), path, "FORMAT text")
        return path

    def column(self, query: str) -> list[str]:
        return [row[0] for row in self.baseline.execute(query)]

    @cached_property
    def addition(self) -> Load:
        """Loads the added articles, without Neo4j, the first time that it is read."""
        folder = self.scratch / "added"
        if self.generated:
            added_articles.copy_latest(self.baseline, folder)
        self.baseline.execute("CHECKPOINT")
        load = timed_load.run(self.server, folder)
        self.server.wait("see the added articles", lambda: self.server.articles() != self.articles, seconds=30)
        if (grown := self.server.articles() - self.articles) != ADDED:
            raise BenchError(f"adding {ADDED} articles made {grown} more")
        return load

    def _authors(self, column: str, count: int) -> str:
        # A real author table may list people with no article, whom Lotka does not serve.
        served = (
            "true"
            if self.generated
            else "author_id IN (SELECT author_id FROM authorship JOIN article USING (article_id))"
        )
        return f"SELECT {column} FROM author WHERE {served} ORDER BY {_shuffled('author_id')} LIMIT {count}"

    def _distinct(self, query: str, count: int) -> list[str]:
        return list(dict.fromkeys(filter(None, self.column(query))))[:count]


def author_path(author: str, route: str = "") -> str:
    return f"/v1/authors/{quote(author, safe='')}{route}"


@contextmanager
def generated(bench: Bench, articles: int, *, largest: bool) -> Iterator[Corpus]:
    print(f"Generating {articles:,} articles", file=sys.stderr)
    with generator.tables(bench, articles, links=0) as folder:
        tables = classic_tables.as_generated(folder)
        with _loaded(bench, folder, tables, folder.parent, generated=True, largest=largest) as corpus:
            if corpus.articles != articles:
                raise BenchError(f"{articles} generated articles made {corpus.articles}")
            yield corpus


@contextmanager
def of_folder(bench: Bench, *, hold_back: bool) -> Iterator[Corpus]:
    with TemporaryDirectory(dir=bench.scratch) as name:
        scratch, folder, tables = Path(name), bench.folder, bench.tables
        largest = any(table.name == "article" and table.rows >= ALL_OF_ARXIV for table in tables)
        if hold_back:
            folder = scratch / "kept"
            in_child(added_articles.hold_back, bench.folder, folder, scratch / "added")
            tables = in_child(classic_tables.deduplicate, folder, scratch)
        with _loaded(bench, folder, tables, scratch, generated=False, largest=largest) as corpus:
            yield corpus


@contextmanager
def _loaded(
    bench: Bench, folder: Path, tables: list[Table], scratch: Path, *, generated: bool, largest: bool
) -> Iterator[Corpus]:
    # nginx's workers run as another user under root.
    scratch.chmod(0o755)
    with scratch_server(bench, *PATIENT) as server, server.baseline_database() as baseline:
        classic_tables.create(baseline, tables)
        copy_seconds = timing.once(lambda: classic_tables.copy(baseline, tables))
        print(f"Copied the classic tables in {copy_seconds:,.1f} s", file=sys.stderr)
        # Each side's dirty pages and new tables are dealt with before anything else is timed.
        baseline.execute("VACUUM ANALYZE")
        baseline.execute("CHECKPOINT")
        load = timed_load.run(server, folder)
        print(f"Loaded them in {load.seconds:,.1f} s", file=sys.stderr)
        server.wait_until_loaded()
        server.vacuum()
        baseline.execute("CHECKPOINT")
        yield Corpus(server, baseline, tables, scratch, generated, largest, server.articles(), load, copy_seconds)


def _shuffled(key: str) -> str:
    return f"hashtextextended({key}, {generator.SEED}), {key}"
