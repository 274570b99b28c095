"""What may go wrong in a measurement, and going on without it."""

import sys
from collections.abc import Iterator
from http.client import HTTPException

import psycopg

from .bench import BenchError
from .report import Failed, Row

FAILURES = (BenchError, OSError, HTTPException, psycopg.Error)


def guarded(name: str, rows: Iterator[Row]) -> Iterator[Row]:
    """The loads take too long to be given up for one row."""
    try:
        yield from rows
    except FAILURES as error:
        print(f"{name}: {error}", file=sys.stderr)
        yield Failed(name, str(error))
