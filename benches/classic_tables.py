"""The baselines' data: the six classic tables, with primary keys and nothing else."""

import csv
from functools import partial
from pathlib import Path

from psycopg import Connection, sql

from .bench import BenchError, Table

KEYS = {
    "article": ("article_id",),
    "author": ("author_id",),
    "authorship": ("article_id", "author_id"),
    "article_category": ("article_id", "category_id"),
    "category": ("category_id",),
    "journal": ("journal_issn",),
}

# Stored as float8: real files write whole numbers as `2009.0`, and numeric would slow the baselines.
NUMBERS = {
    "avg_cites",
    "hindex",
    "med_coauthors",
    "n_authors",
    "n_cites",
    "n_unique_coauthors",
    "position",
    "rank_avg_cites",
    "rank_hindex",
    "rank_total_cites",
    "rank_total_pubs",
    "snip_latest",
    "total_cites",
    "total_pubs",
    "year",
}


def deduplicate(folder: Path, out: Path) -> list[Table]:
    """Writes each table to `out` with the first row of every key."""
    return [_deduplicate(name, folder / f"{name}.csv", out / f"{name}.csv") for name in KEYS]


def as_generated(folder: Path) -> list[Table]:
    """The files of `lotka generate` as they are: they repeat no key, and have one line a row."""
    tables = []
    for name, key in KEYS.items():
        path = folder / f"{name}.csv"
        with path.open("rb") as file:
            columns = file.readline().decode().strip().split(",")
            rows = sum(block.count(b"\n") for block in iter(partial(file.read, 1 << 16), b""))
        tables.append(Table(name, columns, key, path, rows, header=True))
    return tables


def _deduplicate(name: str, source: Path, target: Path) -> Table:
    key = KEYS[name]
    seen: set[tuple[str, ...]] = set()
    with source.open(encoding="utf-8-sig", newline="") as old, target.open("w", encoding="utf-8", newline="") as new:
        reader, writer = csv.reader(old), csv.writer(new)
        try:
            columns = next(reader, [])
            if missing := [column for column in key if column not in columns]:
                raise BenchError(f"{source}: no column {missing[0]}")
            places = [columns.index(column) for column in key]
            for row in filter(None, reader):
                if len(row) != len(columns):
                    raise BenchError(f"{source}, line {reader.line_num}: {len(row)} cells for {len(columns)} columns")
                value = tuple(row[place] for place in places)
                if all(value) and value not in seen:
                    seen.add(value)
                    writer.writerow(row)
        except (csv.Error, UnicodeDecodeError) as error:
            raise BenchError(f"{source}: {error}") from error
    return Table(name, columns, key, target, len(seen))


def create(database: Connection, tables: list[Table]) -> None:
    for table in tables:
        columns = sql.SQL(", ").join(
            sql.SQL("{} float8" if column in NUMBERS else "{} text").format(sql.Identifier(column))
            for column in table.columns
        )
        key = sql.SQL(", ").join(map(sql.Identifier, table.key))
        database.execute(
            sql.SQL("CREATE TABLE {} ({}, PRIMARY KEY ({}))").format(sql.Identifier(table.name), columns, key)
        )


def export(database: Connection, query: str, path: Path, options: str = "FORMAT csv, HEADER") -> None:
    with path.open("wb") as file, database.cursor().copy(f"COPY ({query}) TO STDOUT ({options})") as stream:
        file.writelines(stream)


def copy(database: Connection, tables: list[Table]) -> None:
    """Streams the files unparsed, as psql's \\copy does, in one transaction."""
    with database.transaction(), database.cursor() as cursor:
        for table in tables:
            statement = sql.SQL("COPY {} FROM STDIN (FORMAT csv, HEADER {})").format(
                sql.Identifier(table.name), table.header
            )
            with table.path.open("rb") as file, cursor.copy(statement) as stream:
                while block := file.read(1 << 16):
                    stream.write(block)
            if cursor.rowcount != table.rows:
                raise BenchError(f"COPY took {cursor.rowcount} of the {table.rows} rows of {table.name}")
