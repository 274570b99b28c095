"""The links' baseline: the pairs of DOIs in SQLite, with an index on each column."""

import shutil
import sqlite3
import subprocess
from contextlib import closing

from . import timing
from .bench import BenchError
from .link_corpus import LinkCorpus

PAIRS, DATABASE = "pairs.csv", "links.sqlite"
IMPORT = f"""\
CREATE TABLE link (citing TEXT, cited TEXT);
.import --csv {PAIRS} link
CREATE INDEX link_citing ON link (citing);
CREATE INDEX link_cited ON link (cited);
"""
COUNTS = "SELECT (SELECT count(*) FROM link WHERE citing = :doi), (SELECT count(*) FROM link WHERE cited = :doi)"


def version() -> str:
    if shutil.which("sqlite3") is None:
        raise BenchError("the links' baseline needs the program sqlite3")
    return subprocess.run(["sqlite3", "--version"], capture_output=True, text=True).stdout.partition(" ")[0]


class Baseline:
    def __init__(self, corpus: LinkCorpus) -> None:
        self._links = corpus.links
        self._folder = corpus.citations.parent
        self._database = self._folder / DATABASE
        with corpus.citations.open("rb") as rows, (self._folder / PAIRS).open("wb") as pairs:
            next(rows)
            pairs.writelines(row.rpartition(b",")[0] + b"\n" for row in rows)

    def time_import(self) -> float:
        self._database.unlink(missing_ok=True)
        seconds = timing.once(self._import)
        with closing(sqlite3.connect(self._database)) as database:
            (imported,) = database.execute("SELECT count(*) FROM link").fetchone()
        if imported != self._links:
            raise BenchError(f"sqlite3 took {imported} of the {self._links} links")
        return seconds

    def size(self) -> int:
        return self._database.stat().st_size

    def counts(self, doi: str) -> tuple[int, int]:
        """How many works it cites, and how many cite it."""
        with closing(sqlite3.connect(self._database)) as database:
            references, cited_by = database.execute(COUNTS, {"doi": doi}).fetchone()
        return references, cited_by

    def _import(self) -> None:
        # The user's ~/.sqliterc is left out, as Lotka's settings are.
        command = ["sqlite3", "-bail", "-init", "/dev/null", DATABASE]
        done = subprocess.run(command, input=IMPORT, cwd=self._folder, capture_output=True, text=True)
        if done.returncode != 0:
            raise BenchError(f"sqlite3 ended with status {done.returncode}:\n{done.stderr}")
