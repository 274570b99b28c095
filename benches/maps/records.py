"""Invented Web of Science records. A few works, authors and keywords are very common, and most are rare."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from pathlib import Path
from random import Random

from ..json_lines import SYLLABLES, WORDS

TOPICS = 12
# Of an article's references, keywords and authors, the share from outside its topic.
MIXING = 0.25
COUNTRIES = ["Norway", "Kenya", "Brazil", "Japan", "Canada", "India", "Spain", "Chile", "France", "Australia"]
YEARS = 25


@dataclass(frozen=True)
class Article:
    """Works below 0 are outside the collection, and the others are its articles."""

    number: int
    authors: list[int]
    keywords: list[int]
    references: list[int]


@dataclass(frozen=True)
class Corpus:
    size: int

    def articles(self) -> Iterator[Article]:
        random = Random(1)

        def draw(topic: int, count: int, among: int, skew: float) -> list[int]:
            weights = _falling(max(2, among // TOPICS), skew)
            ranks = random.choices(range(len(weights)), cum_weights=weights, k=count)
            topics = (topic + round(random.gauss(0, 2)) if random.random() < MIXING else topic for _ in ranks)
            return sorted({rank * TOPICS + of % TOPICS for rank, of in zip(ranks, topics, strict=True)})

        for number in range(self.size):
            topic, count = number % TOPICS, min(300, 1 + int(random.lognormvariate(3.3, 0.6)))
            earlier = number // TOPICS
            inside = {topic + TOPICS * int(earlier * random.random() ** 2) for _ in range(count // 10) if earlier}
            outside = [-1 - work for work in draw(topic, count - len(inside), 40 * self.size, 1.0)]
            authors = draw(topic, 1 + int(random.expovariate(1 / 3)), 3 * self.size, 0.7)
            yield Article(number, authors, draw(topic, 5, 2 * self.size, 1.0), [*sorted(inside), *outside])

    def giants(self, authors: int, references: int) -> list[Article]:
        """They have the commonest authors and references, so they bear on any map."""
        return [
            Article(self.size, list(range(authors)), [0], [-1]),
            Article(self.size + 1, [0], [0], [-1 - work for work in range(references)]),
        ]

    def pairs(self) -> int:
        """Of references on one list."""
        return sum(len(article.references) * (len(article.references) - 1) // 2 for article in self.articles())

    def write(self, path: Path, articles: Iterable[Article] | None = None, *, only_dois: bool = False) -> Path:
        with path.open("w", encoding="utf-8") as file:
            file.write("FN Thomson Reuters Web of Science\nVR 1.0\n")
            file.writelines(self._record(article, only_dois) for article in articles or self.articles())
            file.write("EF\n")
        return path

    def _year(self, work: int) -> int:
        return 2000 + YEARS * work // self.size if work >= 0 else 1999 - work * 7 % 40

    def _record(self, article: Article, only_dois: bool) -> str:
        number, random = article.number, Random(article.number)
        names = [", ".join(_name(author)) for author in [_first_author(number), *article.authors[1:]]]
        keywords = [f"{_word(keyword)} {WORDS[keyword % len(WORDS)]}" for keyword in article.keywords]
        cited = [self._reference(work, random, only_dois) for work in article.references]
        fields = {
            "PT": ["J"],
            "AU": names,
            "AF": names,
            "TI": [f"{keywords[0]} and {' '.join(random.choices(WORDS, k=7))}".capitalize()],
            "SO": [_journal(number)],
            "DT": ["Article"],
            "DE": ["; ".join(keywords)],
            "AB": [". ".join(f"The {keyword} of {' '.join(random.choices(WORDS, k=25))}" for keyword in keywords)],
            "C1": [
                f"[{name}] Univ {_word(author % 400).title()}, Dept Biol, {COUNTRIES[author % 400 % len(COUNTRIES)]}."
                for name, author in zip(names, article.authors, strict=True)
            ],
            "CR": list(filter(None, cited)),
            "NR": [str(len(cited))],
            "TC": [str(int(random.lognormvariate(2, 1.2)))],
            "J9": [_journal(number)],
            "PY": [str(self._year(number))],
            "VL": [str(_volume(number))],
            "BP": [str(_page(number))],
            "DI": [_doi(number)],
            "UT": [f"WOS:{number + 1:015}"],
        }
        return "".join(f"{tag} " + "\n   ".join(lines) + "\n" for tag, lines in fields.items() if lines) + "ER\n\n"

    def _reference(self, work: int, random: Random, only_dois: bool) -> str:
        """A seventh of the works outside are books, and a tenth of the other references lack their DOI."""
        is_book, is_bare = work < 0 and work % 7 == 0, random.random() < 0.1
        doi = "" if is_book or is_bare else f"DOI {_doi(work)}"
        if only_dois:
            return doi
        start = [" ".join(_name(_first_author(work))), str(self._year(work))]
        if is_book:
            return ", ".join([*start, f"HDB {_word(-work).upper()}"])
        return ", ".join(filter(None, [*start, _journal(work), f"V{_volume(work)}", f"P{_page(work)}", doi]))


@cache
def _falling(count: int, skew: float) -> list[float]:
    """Zipf's law with a flattened head, as running totals."""
    return list(accumulate((rank + 3) ** -skew for rank in range(count)))


def _word(number: int) -> str:
    return "".join(SYLLABLES[int(digit, 16)] for digit in f"{number:03x}")


def _name(person: int) -> tuple[str, str]:
    return _word(person).title(), chr(ord("A") + person % 26) + chr(ord("A") + person // 26 % 26)


def _first_author(work: int) -> int:
    """Three works of one topic share one."""
    return abs(work) // (3 * TOPICS) * TOPICS + abs(work) % TOPICS


def _journal(work: int) -> str:
    return f"J {_word(abs(work) % (50 * TOPICS)).upper()} RES"


def _volume(work: int) -> int:
    return 1 + work % 89


def _page(work: int) -> int:
    return 1 + work * 13 % 1999


def _doi(work: int) -> str:
    return f"10.5555/{'own' if work >= 0 else 'other'}.{abs(work)}"
