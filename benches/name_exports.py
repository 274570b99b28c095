"""Copies of real exports with their author ids hidden. Each function gives the ids, or nothing for another format."""

import csv
import json
import re
from pathlib import Path

from . import name_works
from .bench import BenchError
from .json_lines import OPENALEX, Record
from .name_works import Mention, Truth

IDS, FULL_NAMES = "Author(s) ID", "Author full names"
ID_AFTER_NAME = re.compile(r" ?\(\d+\)")
# Older files part names by commas, which also come before a suffix.
BETWEEN_NAMES = re.compile(r", (?!(?:Jr|Sr|II|III|IV)\.?(?:,|$))")
BEFORE_INITIALS = re.compile(r" (?=\S+\.(?:,|$))")
# OpenAlex's ids for an unknown and a deleted author.
NOBODY = {f"{OPENALEX}A9999999999", f"{OPENALEX}A5317838346"}


def hide_scopus(source: Path, copy: Path) -> Truth:
    if source.suffix != ".csv" or IDS.encode() not in source.read_bytes().partition(b"\n")[0]:
        return {}
    # A cell of references can pass the default limit.
    csv.field_size_limit(2**31 - 1)
    truth: Truth = {}
    with source.open(encoding="utf-8-sig", newline="") as old, copy.open("w", encoding="utf-8", newline="") as new:
        reader, writer = csv.reader(old), csv.writer(new)
        try:
            writer.writerow(columns := next(reader))
            for row in filter(None, reader):
                # Counted from the end, since rows may have more or fewer funding texts than the header.
                eid = row[columns.index("EID") - len(columns)]
                truth[f"scopus:{eid}"] = _hide_in_row(row, columns)
                writer.writerow(row)
        except (csv.Error, IndexError, ValueError) as error:
            raise BenchError(f"{source}, line {reader.line_num}: {error}") from error
    return truth


def hide_openalex(source: Path, copy: Path) -> Truth:
    if source.suffix not in (".json", ".jsonl") or b'"authorships"' not in (content := source.read_bytes()):
        return {}
    try:
        values = map(json.loads, content.strip().splitlines() if source.suffix == ".jsonl" else [content])
        works = [record for value in values for record in _works_in(value) if _is_work(record)]
    except ValueError as error:
        raise BenchError(f"{source}: {error}") from error
    return name_works.write_and_label(copy, ((record, _hide_in_work(record)) for record in works))


def _hide_in_row(row: list[str], columns: list[str]) -> list[Mention]:
    ids = re.findall(r"\d+", row[columns.index(IDS)])
    row[columns.index(IDS)] = ""
    if FULL_NAMES in columns:
        place = columns.index(FULL_NAMES)
        row[place] = ID_AFTER_NAME.sub("", row[place])
        spellings = row[place].split("; ")
    else:
        authors = row[columns.index("Authors")]
        names = authors.split("; ") if "; " in authors else BETWEEN_NAMES.split(authors)
        spellings = [BEFORE_INITIALS.sub(", ", name, count=1) for name in names]
    # Groups have no ids, and come last.
    return [Mention(spelling, person) for spelling, person in zip(spellings, ids, strict=False)]


def _works_in(value: Record | list[Record]) -> list[Record]:
    return value if isinstance(value, list) else value.get("results", [value])


def _is_work(record: Record) -> bool:
    return str(record.get("id")).startswith(f"{OPENALEX}W") and "authorships" in record


def _hide_in_work(record: Record) -> list[Mention]:
    record.pop("corresponding_author_ids", None)
    byline = []
    for authorship in record["authorships"]:
        author = authorship.get("author") or {}
        # The display name belongs to the id, and would give it away.
        spelling = authorship.get("raw_author_name") or author.get("display_name") or ""
        byline.append(Mention(spelling, None if author.get("id") in NOBODY else author.get("id")))
        authorship["author"] = {"display_name": spelling}
        authorship.pop("raw_orcid", None)
    return byline
