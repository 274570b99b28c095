"""Delimited text, as people and programs save it."""

import csv
import re
from dataclasses import dataclass

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as f

from .settings import JobError
from .snapshot import SAMPLE_LENGTH, Job, file_name
from .storage import Entry, literal

SEPARATORS = ",;\t|"
HEADER_WITHIN_ROWS = 50
# No cell of these has a line break, so several tasks can read one file.
ONE_LINE_ROWS = ("authorship", "article_category", "citations")
# People leave off the empty cells at the end of these tables' rows.
RAGGED = ("author", "journal", "category")
TOTAL_ROWS = ["total", "totals", "grand total", "subtotal"]


@dataclass(frozen=True)
class Table:
    # The known columns, and file, row, fault and text.
    rows: DataFrame
    columns: list[str]
    separator: str

    def cell(self, column: str) -> Column:
        return f.col(column) if column in self.columns else f.lit(None).cast("string")

    def good(self) -> DataFrame:
        return self.rows.where(f.col("fault").isNull())


def letters(name: str) -> str:
    """Names that differ only in case, spacing and punctuation are one."""
    return re.sub(r"[\W_]", "", name.lower())


def read(job: Job, name: str, file: Entry, columns: list[str], key_sets: list[list[str]]) -> Table:
    """The header must have one of the sets of keys. Each set takes the names of the first."""
    above, header, separator, keys = _find_header(job, file, key_sets)
    known = {letters(column): column for column in columns} | dict(zip(map(letters, keys), key_sets[0], strict=True))
    named = [(known[letters(cell)], f"c{at}") for at, cell in enumerate(header) if letters(cell) in known]
    if len(dict(named)) < len(named):
        raise JobError(f"{file.path}: the header names a column twice; remove one of them")
    cells = [f"c{at}" for at in range(len(header))]
    rows = job.spark.read.csv(
        literal(file.path),
        schema=", ".join(f"{cell} string" for cell in [*cells, "unread"]),
        sep=separator,
        escape='"',
        multiLine=name not in ONE_LINE_ROWS,
        columnNameOfCorruptRecord="unread",
    )
    rows = rows.withColumns({"file": file_name(), "row": f.monotonically_increasing_id()})

    line = f.btrim(f.concat_ws(separator, *cells), f.lit("\ufeff \t\r"))
    values = {column: _bare(f.col(cell), job.definitions.no_text) for column, cell in named}
    ids = [values[key] for key in key_sets[0]]
    is_header = f.regexp_replace(f.lower(ids[0]), r"[\W_]", "") == letters(keys[0])
    # TotaL could be an author's id, but not in a row that has no name.
    is_total = f.rtrim(f.lower(ids[0]), f.lit(":")).isin(TOTAL_ROWS) & values.get("last_name", f.lit(None)).isNull()
    is_filler = (
        line.rlike(r"^[\s,;|=_*\x1a-]*$")
        | line.isin(above)
        | f.coalesce(is_header | is_total, f.lit(False))
        | (line.startswith("#") & ~line.contains(separator))
    )
    # Spark marks a row of another width. Its quoted cells are emptied here, to count them.
    widths = f.split(f.regexp_replace("unread", '"[^"]*"', "q"), re.escape(separator))
    surplus = f.concat_ws("", f.slice(widths, len(cells) + 1, 10_000))
    fault = (
        f.when(line.contains("\ufffd"), "is not UTF-8")
        .when(surplus.rlike(r"\S"), "has more cells than the header")
        .when(f.col("unread").isNotNull() & (f.size(widths) < len(cells)) & (name not in RAGGED), "lacks cells")
        .when(f.array_size(f.array_compact(f.array(*ids))) < len(ids), "has no id")
    )
    rows = rows.where(~is_filler).select(
        "file",
        "row",
        fault.alias("fault"),
        f.when(fault.isNotNull(), f.substring(line, 1, SAMPLE_LENGTH)).alias("text"),
        *(value.alias(column) for column, value in values.items()),
    )
    return Table(job.result.stash(f"table-{name}", rows), list(values), separator)


def _find_header(job: Job, file: Entry, key_sets: list[list[str]]) -> tuple[list[str], list[str], str, list[str]]:
    """The rows above it, its cells, its separator and its keys."""
    lines = [row.value for row in job.spark.read.text(literal(file.path)).take(HEADER_WITHIN_ROWS)]
    for at, line in enumerate(line.replace("\0", "\ufffd") for line in lines):
        # Under the wrong separator the whole line is one cell.
        separator = max(SEPARATORS, key=lambda separator: len(_cells(line, separator)))
        header = _cells(line, separator)
        if "\ufffd" in line:
            continue
        for keys in key_sets:
            if set(map(letters, keys)) <= set(map(letters, header)):
                above = [separator.join(filter(None, _cells(one, separator))).strip() for one in lines[:at]]
                return above, header, separator, keys
    raise JobError(f"{file.path} is not UTF-8 text with a header that names {' and '.join(key_sets[0])}; save it so")


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator), [])


def _bare(cell: Column, no_text: list[str]) -> Column:
    """Without padding, or the marks that keep a spreadsheet from reading it as a number or a formula."""
    bare = f.regexp_replace(f.btrim(cell, f.lit(" \t\r\n\u00a0\ufeff")), r"""^="(.*)"$|^'(?=[=+@-])""", "$1")
    return f.when(~bare.isin(no_text), bare)
