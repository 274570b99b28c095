"""Authors who are known to be one person or several, each with the features that Lotka measures of them."""

import csv
import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from . import name_spelling, name_works
from .server import Server, server_of

SEED = 1
# A collection seldom has a whole career, so each kind is also made of these shares of the articles.
SHARES = (1, 0.5, 0.25)
MIXTURE_SIZES = (1, 2, 2, 3, 4)
# An author is judged only if this share of their articles is labelled.
LEAST_LABELLED = 0.8
WITH_ORCID = 1 / 3
LOGGED = ("--log", "lumping=trace", "--log-format", "json")

NAMES, PEOPLE, MIXTURES = "Whole names as classic ids", "True people as classic ids", "Mixtures as classic ids"
EXPORTS_AS_CLASSIC, EXPORTS_GROUPED = "Exports as classic tables", "Exports with ids hidden"
GROUPED, INITIALS, SPLIT = "Lotka's groups", "Lotka's groups, from initials", "Lotka's groups, by --split-namesakes"
SOME_ORCIDS = "Lotka's groups, a third with ORCIDs"

RECORDED = """
SELECT a.id, a.title, a.year, a.journal, s.family, s.given, s.affiliations[1],
       array_remove(s.source_ids || s.orcid, NULL)
FROM lotka.articles a JOIN lotka.authorships s ON s.article = a.key ORDER BY a.id, s.position, s.family, s.given"""
PLACED = "SELECT article_id, position, author_id FROM lotka_classic.authorship"
SPLITS = """
SELECT a.id, b.id FROM lotka.likely_splits s
JOIN lotka.authors a ON a.key = s.author JOIN lotka.authors b ON b.key = s.other"""


class Signature(NamedTuple):
    family: str
    given: str
    person: str | None = None
    affiliation: str | None = None
    # What follows the family name and initial in a classic id.
    suffix: str = ""
    orcid: str | None = None


class Article(NamedTuple):
    title: str
    year: int | None
    journal: str | None
    byline: list[Signature]


class Example(NamedTuple):
    kind: str
    family: str
    articles: int
    is_lumped: bool
    model: str
    features: dict[str, float]
    # What ids leave of the model's risk.
    left: float


class Found(NamedTuple):
    examples: list[Example]
    # For each likely split whose authors are both labelled: its kind, and whether they are one person.
    splits: list[tuple[str, bool]]


class Case(NamedTuple):
    kind: str
    articles: list[Article]
    write: Callable[[list[Article], Path], None]
    flags: tuple[str, ...] = ()


def of_labelled(path: Path) -> Iterator[Case]:
    random, everything = Random(SEED), []
    for label in map(json.loads, filter(str.strip, path.read_text(encoding="utf-8").splitlines())):
        own = _signature(label["name"])._replace(person=str(label["person"]), affiliation=label.get("affiliation"))
        byline = [own, *map(_signature, label["coauthors"])]
        everything.append(Article(label["title"], label.get("year"), label.get("venue"), byline))
    for share in SHARES:
        articles = [article for article in everything if random.random() < share]
        whole = _with_ids(articles, random, (len(articles),))
        yield Case(NAMES, whole, _as_classic)
        yield Case(PEOPLE, _with_ids(articles, random, (1,)), _as_classic)
        yield Case(MIXTURES, _with_ids(articles, random, MIXTURE_SIZES), _as_classic)
        yield Case(GROUPED, articles, _as_works)
        yield Case(INITIALS, _changed(articles, _as_initial), _as_works)
        yield Case(SPLIT, whole, _as_classic, ("--split-namesakes",))
    people = sorted({article.byline[0].person or "" for article in everything})
    orcids = {person: _orcid(number) for number, person in enumerate(people, 1)}

    def claimed(one: Signature) -> Signature:
        return one._replace(orcid=orcids[one.person]) if one.person and random.random() < WITH_ORCID else one

    yield Case(SOME_ORCIDS, _changed(everything, claimed), _as_works)


def of_exports(binary: Path, path: Path) -> Iterator[Case]:
    """Authorships are one person's if ORCIDs or a source's ids link them."""
    with _warehouse(binary) as (server, _):
        server.command("load", path)
        with server.warehouse() as warehouse:
            rows = warehouse.execute(RECORDED).fetchall()
    leads: dict[str, str] = {}

    def person(id_: str) -> str:
        return id_ if leads.setdefault(id_, id_) == id_ else person(leads[id_])

    for *_, ids in rows:
        for id_ in ids[1:]:
            leads[person(id_)] = person(ids[0])
    by_id: dict[str, Article] = {}
    for article, title, year, journal, family, given, affiliation, ids in rows:
        signature = Signature(family, given or "", person(ids[0]) if ids else None, affiliation)
        by_id.setdefault(article, Article(title, year, journal, [])).byline.append(signature)
    articles = list(by_id.values())
    yield Case(EXPORTS_AS_CLASSIC, articles, _as_classic)
    yield Case(EXPORTS_GROUPED, articles, _as_works)
    yield Case(EXPORTS_GROUPED, _changed(articles, _as_initial), _as_works)


def measure(binary: Path, case: Case) -> Found:
    with _warehouse(binary) as (server, folder):
        case.write(case.articles, folder)
        log = server.stderr_of("load", folder, *case.flags, *LOGGED)
        with server.warehouse() as warehouse:
            placed, splits = warehouse.execute(PLACED).fetchall(), warehouse.execute(SPLITS).fetchall()
    signed = defaultdict(list)
    lengths = Counter(article for article, _, _ in placed)
    for article, position, author in sorted(placed):
        byline = case.articles[int(re.sub(r"\D", "", article)) - 1].byline
        # A name that is read as a group's moves those after it.
        if case.write is _as_classic or lengths[article] == len(byline):
            signed[author].append(byline[position - 1])
    people = {author: Counter(one.person for one in own if one.person) for author, own in signed.items()}
    people = {author: own for author, own in people.items() if own.total() >= LEAST_LABELLED * len(signed[author])}

    examples = []
    lines = (json.loads(json.loads(line)["message"]) for line in log.splitlines())
    for logged in sorted(lines, key=lambda logged: str(logged["id"])):
        if (own := people.get(logged["id"])) and own.total() > 1:
            is_lumped = 10 * (own.total() - max(own.values())) > own.total()
            family = name_spelling.folded(signed[logged["id"]][0].family)
            articles, features = len(signed[logged["id"]]), dict(logged["features"])
            examples.append(Example(case.kind, family, articles, is_lumped, logged["model"], features, logged["left"]))
    main = {author: own.most_common(1)[0][0] for author, own in people.items()}
    return Found(examples, [(case.kind, main[a] == main[b]) for a, b in splits if a in main and b in main])


@contextmanager
def _warehouse(binary: Path) -> Iterator[tuple[Server, Path]]:
    """An empty one, and a folder for its input."""
    # Not under TMPDIR: socket paths must be short, and under root PostgreSQL runs as another user.
    with TemporaryDirectory(prefix="lotka-bench.", dir="/tmp") as name:
        (folder := Path(name) / "input").mkdir()
        with server_of(binary, Path(name)) as server:
            yield server, folder


def _signature(name: str) -> Signature:
    given, _, family = name.strip().rpartition(" ")
    return Signature(family, given)


def _as_initial(one: Signature) -> Signature:
    return one._replace(given=one.given and f"{one.given[0]}.")


def _changed(articles: list[Article], change: Callable[[Signature], Signature]) -> list[Article]:
    return [article._replace(byline=list(map(change, article.byline))) for article in articles]


def _with_ids(articles: list[Article], random: Random, sizes: tuple[int, ...]) -> list[Article]:
    """Deals the people of each labelled name into classic ids, each with one of these numbers of people."""
    bearers, suffixes = defaultdict(set), dict[str | None, str]()
    for own in (article.byline[0] for article in articles):
        bearers[own.family, own.given].add(own.person or "")
    for people in map(sorted, bearers.values()):
        random.shuffle(people)
        while people:
            size = random.choice(sizes)
            suffixes |= dict.fromkeys(people[:size], f"-{len(suffixes) + 1000}")
            del people[:size]
    return _changed(articles, lambda one: one._replace(suffix=suffixes.get(one.person, "")))


def _orcid(number: int) -> str:
    digits, total = f"00000001{number:07}", 0
    for digit in digits:
        total = (total + int(digit)) * 2
    return "-".join(re.findall("....", digits + "0123456789X"[(12 - total % 11) % 11]))


def _as_works(articles: list[Article], folder: Path) -> None:
    works = []
    for number, (title, year, journal, byline) in enumerate(articles, 1):
        spellings = (f"{one.family}, {one.given}" if one.given else one.family for one in byline)
        works.append(name_works.work(number, title, year, {"display_name": journal} if journal else None, spellings))
        for authorship, one in zip(works[-1]["authorships"], byline, strict=True):
            authorship["author"]["orcid"] = one.orcid
            authorship["raw_affiliation_strings"] = [one.affiliation] if one.affiliation else []
    name_works.write(folder / "works.jsonl", works)


def _as_classic(articles: list[Article], folder: Path) -> None:
    """An id has the name of its first bearer, and its first place on a byline."""
    journals: dict[str, str] = {}
    authors: dict[str, tuple[str, str, str]] = {}
    rows: list[tuple[object, ...]] = []
    places: dict[tuple[int, str], tuple[int, str, int]] = {}
    for number, (title, year, journal, byline) in enumerate(articles, 1):
        rows.append((number, title, journal and journals.setdefault(journal, f"j{len(journals)}"), year))
        for position, one in enumerate(byline, 1):
            family = (name_spelling.folded(one.family).split() or ["x"])[-1]
            author = family.capitalize() + name_spelling.folded(one.given)[:1].upper() + one.suffix
            authors.setdefault(author, (author, family.capitalize(), one.given))
            places.setdefault((number, author), (number, author, position))
    for table, header, lines in (
        ("article", "article_id,title,journal_issn,year", rows),
        ("author", "author_id,last_name,first_name", authors.values()),
        ("authorship", "article_id,author_id,position", places.values()),
    ):
        with (folder / f"{table}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header.split(","), *lines])
