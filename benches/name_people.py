"""The names of generated people, and a small pool of common names to make namesakes from."""

from itertools import accumulate
from pathlib import Path
from random import Random
from typing import NamedTuple

from . import generator
from .json_lines import WORDS

RENAMED_SHARE = 1 / 3
# Flattens the head of Zipf's law, so that the commonest full name has some 35 bearers in 10,000.
RANK_OFFSET = 3

_POOL = [word.title() for word in Random(generator.SEED).sample(sorted(set(WORDS)), 500)]
FAMILY_NAMES, GIVEN_NAMES = _POOL[:300], _POOL[300:]
_WEIGHTS = list(accumulate(1 / (rank + RANK_OFFSET) for rank in range(1, len(_POOL) + 1)))
_FAMILY_WEIGHTS, _GIVEN_WEIGHTS = _WEIGHTS[: len(FAMILY_NAMES)], _WEIGHTS[: len(GIVEN_NAMES)]


class Name(NamedTuple):
    family: str
    given: str
    middle: str = ""

    def __str__(self) -> str:
        return f"{self.given} {self.middle} {self.family}" if self.middle else f"{self.given} {self.family}"


COMMONEST = Name(FAMILY_NAMES[0], GIVEN_NAMES[0])


def draw(random: Random, middle: str = "") -> Name:
    [family] = random.choices(FAMILY_NAMES, cum_weights=_FAMILY_WEIGHTS)
    [given] = random.choices(GIVEN_NAMES, cum_weights=_GIVEN_WEIGHTS)
    return Name(family, given, middle)


def read(tables: Path, *, namesakes: bool) -> dict[str, Name]:
    """By true id. The generator's own names are nearly all unique; `namesakes` renames some people from the pool."""
    random = Random(generator.SEED)
    rows = generator.rows(tables, "author", "author_id", "last_name", "first_name", "middle_name")
    return {
        person: draw(random, middle) if namesakes and random.random() < RENAMED_SHARE else Name(family, given, middle)
        for person, family, given, middle in rows
    }
