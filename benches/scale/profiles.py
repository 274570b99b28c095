"""Uncached profiles of random authors, against Datasette serving one row by its primary key."""

import json
from collections.abc import Iterator
from pathlib import Path

from ..bench import Bench, BenchError, Table
from ..classic_tables import NUMBERS
from ..report import Rate, Row
from ..server import HOST, free_port
from . import programs, wrk
from .corpus import Corpus

TARGET = 5
IDS = 300_000
COUNT = "/classic.json"


def measure(bench: Bench, corpus: Corpus) -> Iterator[Row]:
    ids, database, port = corpus.author_id_file(IDS), corpus.scratch / "classic.db", free_port()
    authors = corpus.table("author")
    _import(authors, database)
    version = programs.tool("datasette", "--version").split()[-1]
    command = [
        str(programs.TOOLS / "datasette"),
        "serve",
        f"--immutable={database}",
        f"--host={HOST}",
        f"--port={port}",
    ]
    with programs.serving(command, port, COUNT, corpus.scratch / "datasette.log"):
        if (rows := json.loads(programs.fetch(port, COUNT))["tables"][0]["count"]) != authors.rows:
            raise BenchError(f"Datasette has {rows} of the {authors.rows} authors")
        lotka, baseline = wrk.in_turns(
            wrk.ById(corpus.server.url, ids, "/v1/authors/").for_seconds,
            wrk.ById(f"http://{HOST}:{port}", ids, "/classic/author/", ".json", escape="~").for_seconds,
            bench.scale.seconds,
        )
    name = f"Uncached profile, {wrk.CONNECTIONS} connections, {corpus}"
    yield Rate(name, f"Datasette {version}, one row", TARGET, lotka, baseline)


def _import(authors: Table, database: Path) -> None:
    columns = ", ".join(f'"{column}" {"NUMERIC" if column in NUMBERS else "TEXT"}' for column in authors.columns)
    create = f"CREATE TABLE author ({columns}, PRIMARY KEY (author_id))"
    fill = f".import --csv --skip {int(authors.header)} '{authors.path}' author"
    programs.run(programs.find("sqlite3"), "-bail", database, create, fill)
