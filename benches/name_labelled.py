"""Mentions that are labelled with their person, each as an OpenAlex work."""

import json
from collections.abc import Iterator
from pathlib import Path

from . import name_works
from .bench import BenchError
from .json_lines import Record
from .name_works import Mention


def works(path: Path, *, affiliations: bool) -> Iterator[tuple[Record, list[Mention]]]:
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    yield _work(number, json.loads(line), affiliations)
            except (KeyError, TypeError, ValueError) as error:
                raise BenchError(f"{path}, line {number}: not a labelled mention ({error!r})") from error


def _work(number: int, label: Record, affiliations: bool) -> tuple[Record, list[Mention]]:
    byline = [Mention(label["name"], str(label["person"])), *(Mention(name, None) for name in label["coauthors"])]
    venue = {"display_name": label["venue"]} if label.get("venue") else None
    spellings = (mention.spelling for mention in byline)
    record = name_works.work(number, label["title"], label.get("year"), venue, spellings)
    if affiliations and label.get("affiliation"):
        record["authorships"][0]["raw_affiliation_strings"] = [label["affiliation"]]
    return record, byline
