"""Runs `lotka generate`, and reads its tables."""

import csv
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory

from .bench import Bench, BenchError

SEED = 1


@contextmanager
def tables(bench: Bench, articles: int, links: int) -> Iterator[Path]:
    """The folder's parent is free for other files, and is deleted with it."""
    with TemporaryDirectory(dir=bench.scratch) as name:
        folder = Path(name) / "tables"
        write(bench, articles, links, folder)
        yield folder


def write(bench: Bench, articles: int, links: int, folder: Path, *more: str) -> None:
    options = [f"--articles={articles}", f"--links={links}", f"--seed={SEED}", f"--out={folder}", *more]
    done = subprocess.run([bench.binary, "generate", *options], capture_output=True, text=True)
    if done.returncode != 0:
        raise BenchError(f"`lotka generate` ended with status {done.returncode}:\n{done.stderr}")


def rows(folder: Path, table: str, *columns: str) -> Iterator[tuple[str, ...]]:
    """Two or more columns, in the file's order of rows."""
    with (folder / f"{table}.csv").open(encoding="utf-8", newline="") as file:
        reader = csv.reader(file)
        yield from map(itemgetter(*map(next(reader).index, columns)), reader)
