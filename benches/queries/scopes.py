"""Scopes that are each new to the server, which keeps sets of articles and rankings by scope even with no cache."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from ..bench import BenchError
from .baseline import Baseline

# The commonest are in nearly every abstract.
SKIPPED_WORDS = 20


@dataclass(frozen=True)
class Scope:
    parameters: tuple[tuple[str, str | int], ...]
    # The same for DuckDB, on any table that has `article`, `year` and `journal`.
    condition: str

    def __and__(self, other: "Scope") -> "Scope":
        return Scope(self.parameters + other.parameters, f"{self.condition} AND {other.condition}")


@dataclass(frozen=True)
class Series:
    """Scopes of about one size, no two of which have the same articles."""

    name: str
    scopes: Iterator[Scope]

    def __str__(self) -> str:
        return self.name

    def fresh(self) -> Scope:
        if (scope := next(self.scopes, None)) is None:
            raise BenchError(f"the corpus is too small for so many scopes like {self}")
        return scope


def all_years(baseline: Baseline) -> Series:
    return Series("all years", _without_a_journal(baseline, Scope((), "true")))


def five_years(baseline: Baseline) -> Series:
    since = baseline.column("SELECT max(year) - 4 FROM articles")[0]
    scope = Scope((("from_year", since),), f"year >= {since}")
    return Series("the last five years", _without_a_journal(baseline, scope))


def largest_category(baseline: Baseline) -> Series:
    [(unit, category)] = baseline.rows("""
        SELECT unit, id FROM categories_by_unit JOIN categories USING (unit)
        GROUP BY ALL ORDER BY count(*) DESC, unit LIMIT 1
    """)
    scope = Scope((("category", category),), f"article IN (SELECT article FROM categories_by_unit WHERE unit = {unit})")
    return Series(f"the largest category ({category})", _without_a_journal(baseline, scope))


def common_word(baseline: Baseline) -> Series:
    """DuckDB has no index of words: it scans the texts in lower case."""
    words = baseline.column(f"""
        SELECT id FROM title_words_by_unit JOIN title_words USING (unit)
        GROUP BY id ORDER BY count(*) DESC, id OFFSET {SKIPPED_WORDS}
    """)
    has_word = r"contains(text, '{0}') AND regexp_matches(text, '\b{0}\b')"
    condition = f"article IN (SELECT article FROM texts WHERE {has_word})"
    return Series("the texts with a common word", (Scope((("text", word),), condition.format(word)) for word in words))


def _without_a_journal(baseline: Baseline, scope: Scope) -> Iterator[Scope]:
    """Leaves out each of the scope's smallest journals in turn, and then each two of them."""
    journals = baseline.rows(f"""
        SELECT unit, id FROM journals_by_unit JOIN journals USING (unit) WHERE {scope.condition}
        GROUP BY ALL ORDER BY count(*), unit
    """)
    # Without one of the large ones, the scope would be much smaller.
    small = [
        Scope((("exclude", f"journal:{id_}"),), f"journal <> {unit}") for unit, id_ in journals[: len(journals) // 2]
    ]
    yield from (scope & one for one in small)
    yield from (scope & one & other for one, other in combinations(small, 2))
