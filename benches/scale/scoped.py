"""Uncached rankings in a scope, against plain SQL on the classic tables with indexes made for it."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import Any
from urllib.parse import urlencode

from .. import timing
from ..bench import Bench, BenchError
from ..report import FasterBy, Measured, Row
from ..server import uncached
from ..top_authors import PATH
from .corpus import Corpus

TARGET = FasterBy(5)
LARGEST_PAGE = 1000
# With authorship's primary key, these let every scope be counted from indexes alone.
PREPARATION = (
    "SET maintenance_work_mem = '256MB'",
    "CREATE INDEX ON article (year) INCLUDE (article_id)",
    "CREATE INDEX ON article (journal_issn) INCLUDE (article_id)",
    "CREATE INDEX ON article (article_id) INCLUDE (year)",
    "CREATE INDEX ON article_category (category_id, article_id)",
    "VACUUM ANALYZE article, article_category",
    "CHECKPOINT",
    # As much as Lotka gives its own heavy questions.
    "SET work_mem = '64MB'",
)
ORPHANS = "DELETE FROM article_category c WHERE NOT EXISTS (SELECT FROM article a WHERE a.article_id = c.article_id)"
# To Lotka, an id that is also another category's domain stands for them all.
CATEGORIES = """
SELECT category_id FROM article_category GROUP BY category_id
HAVING NOT EXISTS (
    SELECT FROM category c WHERE c.category_id <> article_category.category_id
    AND lower(article_category.category_id) IN (lower(c.superdom), lower(c.subdom))
)
ORDER BY count(*) DESC, category_id
"""
JOURNAL = "SELECT journal_issn FROM article WHERE journal_issn <> '' GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 1"
ARTICLES = {
    "from_year": "SELECT article_id FROM article WHERE year >= %(from_year)s",
    "category": "SELECT article_id FROM article_category WHERE category_id = %(category)s",
    "journal": "SELECT article_id FROM article WHERE journal_issn = %(journal)s",
}
RANKING = """
WITH counts AS (
    SELECT author_id, count(*) AS publications FROM authorship {joins} GROUP BY author_id
), top AS (
    SELECT * FROM counts ORDER BY publications DESC
    FETCH FIRST (SELECT ceil(count(*) * 0.0001) FROM counts) ROWS WITH TIES
)
SELECT rank() OVER (ORDER BY publications DESC) AS rank, author_id, publications, first_name, last_name
FROM top LEFT JOIN author USING (author_id)
ORDER BY rank, author_id COLLATE "C"
"""

Scope = dict[str, int | str]


def measure(bench: Bench, corpus: Corpus) -> Iterator[Row]:
    if not corpus.generated:
        corpus.baseline.execute(ORPHANS)
    for statement in PREPARATION:
        corpus.baseline.execute(statement)
    for name, scope in _scopes(corpus).items():
        lotka, baseline = _both(corpus, scope, bench.scale.seconds / 2)
        yield Measured(f"Uncached ranking in {name}, {corpus}", "SQL with indexes", TARGET, lotka, baseline)


def _scopes(corpus: Corpus) -> dict[str, Scope]:
    categories, journals = corpus.column(CATEGORIES), corpus.column(JOURNAL)
    if not categories or not journals:
        raise BenchError("no article has a category, or none has a journal")
    largest, middling, since = categories[0], categories[len(categories) // 2], corpus.last_year - 4
    return {
        "the last five years": {"from_year": since},
        f"the largest category ({largest})": {"category": largest},
        f"a median category ({middling})": {"category": middling},
        f"{largest} in the last five years": {"category": largest, "from_year": since},
        "the largest journal": {"journal": journals[0]},
    }


def _both(corpus: Corpus, scope: Scope, seconds: float) -> tuple[list[float], list[float]]:
    path = f"{PATH}?{urlencode(scope)}"
    query = RANKING.format(joins=" ".join(f"JOIN ({ARTICLES[key]}) by_{key} USING (article_id)" for key in scope))
    rows: list[tuple[Any, ...]] = []

    def ask_baseline() -> None:
        rows[:] = corpus.baseline.execute(query, scope)

    baseline = timing.capped(ask_baseline, seconds)
    page = corpus.server.json(f"{path}&limit={LARGEST_PAGE}")
    listed = [(author["rank"], author["id"], author["publications"]) for author in page["results"]]
    if not rows or page["meta"]["count"] != len(rows) or listed != [row[:3] for row in rows[:LARGEST_PAGE]]:
        raise BenchError(f"{path} lists {page['meta']['count']} authors, who are not the {len(rows)} of plain SQL")
    with closing(corpus.server.connect()) as connection:
        return timing.capped(partial(uncached, connection, path), seconds), baseline
