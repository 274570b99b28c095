"""OpenAlex works whose authors have no ids, and the truth about who they are."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from .json_lines import OPENALEX, Record


class Mention(NamedTuple):
    """A place on a byline. One whose person is not known is not scored."""

    spelling: str
    person: str | None


# Bylines, by an identifier of their article as the API writes it.
Truth = dict[str, list[Mention]]


def work(number: int, title: str, year: int | None, venue: Record | None, spellings: Iterable[str]) -> Record:
    return {
        "id": url(number),
        "title": title,
        "publication_year": year,
        "primary_location": {"source": venue},
        "authorships": [{"author": {"display_name": spelling}} for spelling in spellings],
    }


def url(number: int) -> str:
    return f"{OPENALEX}W{number}"


def identifier(record: Record) -> str:
    return f"openalex:{record['id'].removeprefix(OPENALEX)}"


def write(path: Path, works: Iterable[Record]) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(record) + "\n" for record in works)


def write_and_label(path: Path, bylines: Iterable[tuple[Record, list[Mention]]]) -> Truth:
    kept = list(bylines)
    write(path, (record for record, _ in kept))
    return {identifier(record): byline for record, byline in kept}
