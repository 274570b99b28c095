"""Small changes to a loaded collection. Each is timed as a `lotka` command, and then checked in the classic views."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from psycopg import Connection

from .. import timed_load
from ..bench import BenchError
from ..server import Server
from ..timed_load import Load
from .inputs import Article, Kind

ADDED = 10
# Enough for every merge and split, even if some pairs share a byline.
AUTHORS_PER_RUN = 6
AUTHORS = (
    "SELECT author_id FROM lotka_classic.author WHERE total_pubs BETWEEN 4 AND 40 ORDER BY md5(author_id) LIMIT %s"
)
ARTICLES = """
    SELECT article_id, title, journal_issn, journal_title
    FROM (SELECT * FROM lotka_classic.article WHERE journal_issn IS NOT NULL ORDER BY md5(article_id) LIMIT %s) sample
    JOIN lotka_classic.journal USING (journal_issn) ORDER BY md5(article_id)
"""
BYLINE = """
    SELECT author_id, last_name || ', ' || concat_ws(' ', first_name, middle_name)
    FROM lotka_classic.authorship JOIN lotka_classic.author USING (author_id) WHERE article_id = %s ORDER BY position
"""
CATEGORIES = "SELECT category_id FROM lotka_classic.article_category WHERE article_id = %s"
ARTICLES_OF = "SELECT article_id FROM lotka_classic.authorship WHERE author_id = %s"
AUTHORS_OF = "SELECT author_id FROM lotka_classic.authorship WHERE article_id = %s"


class Changes:
    def __init__(self, server: Server, warehouse: Connection, runs: int) -> None:
        self._server, self._warehouse, self._runs = server, warehouse, runs
        self._authors = iter(self._column(AUTHORS, AUTHORS_PER_RUN * runs))

    def additions(self, kind: Kind, scratch: Path, runs: int) -> Iterator[Load]:
        # The size makes the ids new to a warehouse that an earlier run has added to.
        articles = iter(list(self._new_articles(f"added.{kind.source}.{self._server.articles()}", ADDED * runs)))
        for _ in range(runs):
            added, before = list(islice(articles, ADDED)), self._server.articles()
            with TemporaryDirectory(dir=scratch) as folder:
                kind.write(Path(folder), added)
                yield timed_load.run(self._server, folder)
            self._check_added(added, before)

    def merges(self) -> Iterator[Load]:
        for _ in range(self._runs):
            author, other = self._next_author(), self._next_author()
            while self._articles_of(author) & self._articles_of(other):
                other = self._next_author()
            both = self._articles_of(author) | self._articles_of(other)
            yield timed_load.of_command(self._server, "authors", "merge", author, other)
            if not both <= self._articles_of(author) or self._articles_of(other):
                raise BenchError(f"{author} did not take the articles of {other}")

    def splits(self) -> Iterator[Load]:
        for _ in range(self._runs):
            author = self._next_author()
            moved = sorted(self._articles_of(author))[:2]
            before = set(self._column(AUTHORS_OF, moved[0]))
            yield timed_load.of_command(self._server, "authors", "split", author, "--articles", ",".join(moved))
            newcomers = set(self._column(AUTHORS_OF, moved[0])) - before
            kept = self._articles_of(author)
            if not kept or kept & set(moved) or not any(set(moved) <= self._articles_of(one) for one in newcomers):
                raise BenchError(f"{' and '.join(moved)} did not go from {author} to a new author")

    def _new_articles(self, prefix: str, count: int) -> Iterator[Article]:
        """Each has the byline, journal and categories of a random article, and a title made of two others."""
        sample = self._warehouse.execute(ARTICLES, [count]).fetchall()
        year = str(self._server.overview()["last_year"])
        for at, (article, _, issn, journal) in enumerate(sample):
            first, second = (sample[at - back][1].split() for back in (1, 2))
            title = " ".join([*first[: len(first) // 2 + 1], "and", *second[len(second) // 2 :]])
            byline = self._warehouse.execute(BYLINE, [article]).fetchall()
            ids, names = [author for author, _ in byline], [name for _, name in byline]
            categories = self._column(CATEGORIES, article)
            name = f"{prefix}.{at}"
            yield Article(name, title, f"10.5555/{name}", year, issn, journal, ids, names, categories)

    def _check_added(self, added: list[Article], articles_before: int) -> None:
        self._server.wait("see the added articles", lambda: self._server.articles() != articles_before, seconds=30)
        if (grown := self._server.articles() - articles_before) != ADDED:
            raise BenchError(f"adding {ADDED} articles made {grown} more")
        for article in added:
            served = self._server.json(f"/v1/articles/doi:{article.doi}")
            if len(served["authors"]) != len(article.author_ids):
                raise BenchError(f"{article.doi} does not have its {len(article.author_ids)} authors")
            author = served["authors"][0]["id"]
            if self._server.json(f"/v1/authors/{quote(author)}")["publications"] != len(self._articles_of(author)):
                raise BenchError(f"the figures of {author} do not count {article.doi}")

    def _next_author(self) -> str:
        """An earlier change may have regrouped some."""
        for author in self._authors:
            if len(self._articles_of(author)) > 2:
                return author
        raise BenchError("the collection has too few authors with several articles; give larger --sizes")

    def _articles_of(self, author: str) -> set[str]:
        return set(self._column(ARTICLES_OF, author))

    def _column(self, query: str, parameter: str | int) -> list[str]:
        return [row[0] for row in self._warehouse.execute(query, [parameter])]
