"""Generated classic tables whose author ids are a surname and an initial, so that one id may be many people."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import name_people, name_spelling


def merge_namesakes(tables: Path) -> None:
    """Rewrites the tables in place. An id keeps the row of its first bearer, and its first place on a byline."""
    names = name_people.read(tables, namesakes=True)
    ids = {person: name_spelling.without_accents(name.family + name.given[0]) for person, name in names.items()}
    seen: set[str] = set()
    with _rewriting(tables / "author.csv") as (rows, writer):
        for row in rows:
            name, author = names[row["author_id"]], ids[row["author_id"]]
            if author not in seen:
                seen.add(author)
                writer.writerow(row | {"author_id": author, "last_name": name.family, "first_name": name.given})
    article = None
    with _rewriting(tables / "authorship.csv") as (rows, writer):
        for row in rows:
            if row["article_id"] != article:
                article, seen = row["article_id"], set()
            row["author_id"] = ids[row["author_id"]]
            if row["author_id"] not in seen:
                seen.add(row["author_id"])
                writer.writerow(row)


@contextmanager
def _rewriting(path: Path) -> Iterator[tuple["csv.DictReader[str]", "csv.DictWriter[str]"]]:
    draft = path.with_suffix(".new")
    with path.open(encoding="utf-8", newline="") as old, draft.open("w", encoding="utf-8", newline="") as new:
        rows = csv.DictReader(old)
        writer = csv.DictWriter(new, rows.fieldnames or [], extrasaction="ignore")
        writer.writeheader()
        yield rows, writer
    draft.replace(path)
