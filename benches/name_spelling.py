"""The ways in which one name is written, and what they have in common."""

import re
import unicodedata
from collections.abc import Callable
from random import Random

from .name_people import Name

# Unicode does not decompose these.
STROKED = str.maketrans("øØłŁđĐ", "oOlLdD")


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text.translate(STROKED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


# Each with how many mentions in twenty it takes.
VARIANTS: list[tuple[int, Callable[[Name], str]]] = [
    (11, str),
    (2, lambda name: f"{name.given[0]}. {name.family}"),
    (2, lambda name: f"{name.given} {name.family}"),
    (2, lambda name: str(name._replace(middle=name.middle and f"{name.middle[0]}."))),
    (1, lambda name: without_accents(str(name))),
    (1, lambda name: str(name).upper()),
    (1, lambda name: f"{name.family}, {name.given} {name.middle}".rstrip()),
]
_LOTS = [variant for share, variant in VARIANTS for _ in range(share)]


def vary(name: Name, random: Random) -> str:
    return random.choice(_LOTS)(name)


def folded(spelling: str) -> str:
    """Given names first, without case, accents or punctuation."""
    family, _, given = without_accents(spelling).casefold().partition(",")
    return " ".join(re.findall(r"\w+", f"{given} {family}"))


def surname_and_initial(spelling: str) -> tuple[str, str]:
    name = folded(spelling)
    return name.rpartition(" ")[2], name[:1]
