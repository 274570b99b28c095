"""The folder of classic tables that is added to a loaded corpus."""

import csv
import heapq
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from psycopg import Connection

from .. import classic_tables
from ..bench import BenchError

ADDED = 1000
BY_ARTICLE = ("article", "authorship", "article_category")
COPIES = {
    # With its own title, a copy cannot be taken for the original.
    "article": "SELECT 'added.' || article_id AS article_id, title || ' revisited' AS title, doi || '.added' AS doi, "
    "n_authors, journal_issn, type, n_cites, year FROM latest",
    "authorship": "SELECT 'added.' || article_id AS article_id, author_id, position "
    "FROM authorship JOIN latest USING (article_id) ORDER BY 1, position",
    "article_category": "SELECT 'added.' || article_id AS article_id, category_id "
    "FROM article_category JOIN latest USING (article_id)",
    "author": "SELECT * FROM author "
    "WHERE author_id IN (SELECT author_id FROM authorship JOIN latest USING (article_id))",
}


def copy_latest(baseline: Connection, added: Path) -> None:
    """Copies random articles of a generated corpus's last year, under new ids and DOIs."""
    added.mkdir()
    baseline.execute(
        f"CREATE TEMP TABLE latest AS SELECT * FROM article ORDER BY year DESC, md5(article_id) LIMIT {ADDED}"
    )
    baseline.execute("ANALYZE latest")
    for table, query in COPIES.items():
        classic_tables.export(baseline, query, added / f"{table}.csv")


def hold_back(folder: Path, kept: Path, added: Path) -> None:
    """Splits off the latest articles, with their bylines, categories and authors."""
    kept.mkdir()
    added.mkdir()
    with _reading(folder / "article.csv") as (_, rows):
        years = {row["article_id"]: row.get("year", "") for row in rows if row["article_id"]}
    if len(years) <= ADDED:
        raise BenchError(f"{folder} has too few articles to hold {ADDED} back")
    latest = set(heapq.nlargest(ADDED, years, key=lambda article: (years[article], article)))
    for table in classic_tables.KEYS:
        name = f"{table}.csv"
        if table in BY_ARTICLE:
            _filter(folder / name, kept / name, "article_id", latest, among=False)
            _filter(folder / name, added / name, "article_id", latest, among=True)
        else:
            shutil.copyfile(folder / name, kept / name)
    with _reading(added / "authorship.csv") as (_, rows):
        authors = {row["author_id"] for row in rows}
    _filter(folder / "author.csv", added / "author.csv", "author_id", authors, among=True)


def _filter(source: Path, target: Path, column: str, values: set[str], *, among: bool) -> None:
    with _reading(source) as (columns, rows), target.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, columns)
        writer.writeheader()
        writer.writerows(row for row in rows if (row[column] in values) == among)


@contextmanager
def _reading(path: Path) -> Iterator[tuple[list[str], Iterator[dict[str, str]]]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        reader = csv.DictReader(file)
        yield list(reader.fieldnames or []), reader
