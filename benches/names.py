"""How well authors are told apart, against taking each spelling for a person."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from . import b_cubed, generator, name_exports, name_generated, name_labelled, name_spelling, name_works
from .bench import Bench, BenchError
from .json_lines import Record
from .name_works import Mention, Truth
from .report import Accuracy, Row
from .server import Server, scratch_server

BASELINE = "One person per folded spelling"
EXPORTS = {"Scopus": (name_exports.hide_scopus, "csv"), "OpenAlex": (name_exports.hide_openalex, "jsonl")}


class Outcome(NamedTuple):
    """What each method made of one mention. Each key starts with its file, which was loaded alone."""

    person: tuple[str, ...]
    author: tuple[str, ...]
    spelling: tuple[str, ...]
    block: tuple[str, ...]


class Byline(NamedTuple):
    author_ids: list[str]
    group_names: set[str]


def measure(bench: Bench) -> Iterator[Row]:
    print("Scoring the grouping of authors", file=sys.stderr)
    if bench.labelled:
        for affiliations, case in ((True, "as labelled"), (False, "without affiliations")):
            works = name_labelled.works(bench.labelled, affiliations=affiliations)
            yield _score_works(bench, f"`{bench.labelled.name}`, {case}", works)
    if bench.exports:
        for source, (hide, extension) in EXPORTS.items():
            yield from _score_exports(bench, bench.exports, source, hide, bench.scratch / f"hidden.{extension}")
    with generator.tables(bench, bench.articles, bench.articles * name_generated.LINKS_PER_ARTICLE) as tables:
        for namesakes, case in ((False, "names as generated"), (True, "with namesakes")):
            works = name_generated.works(tables, namesakes=namesakes)
            yield _score_works(bench, f"{bench.articles:,} generated articles, {case}", works)


def _score_works(bench: Bench, name: str, works: Iterable[tuple[Record, list[Mention]]]) -> Row:
    path = bench.scratch / "works.jsonl"
    outcomes = _load(bench, name, path, name_works.write_and_label(path, works))
    return _row(name, outcomes, list(range(len(outcomes))))


def _score_exports(
    bench: Bench, folder: Path, source: str, hide: Callable[[Path, Path], Truth], copy: Path
) -> Iterator[Row]:
    files = []
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        truth = hide(path, copy)
        if any(mention.person for byline in truth.values() for mention in byline):
            files.append(_load(bench, str(path), copy, truth))
    if not files:
        print(f"{folder} has no {source} file with author ids", file=sys.stderr)
        return
    outcomes = [outcome for file in files for outcome in file]
    name = f"{source} with ids hidden, {len(files)} files"
    yield _row(name, outcomes, list(range(len(outcomes))))
    # A mention that is alone with its name is right under any method.
    people, blocks = Counter(outcome.person for outcome in outcomes), Counter(outcome.block for outcome in outcomes)
    if repeated := [at for at, outcome in enumerate(outcomes) if people[outcome.person] + blocks[outcome.block] > 2]:
        yield _row(f"{name}, repeated people and names", outcomes, repeated)


def _load(bench: Bench, file: str, path: Path, truth: Truth) -> list[Outcome]:
    with scratch_server(bench) as server:
        server.command("load", path)
        server.wait_until_loaded()
        served = _bylines(server)
    outcomes = []
    for article, mentions in truth.items():
        authors, groups = served.get(article, Byline([], set()))
        byline = [mention for mention in mentions if mention.spelling not in groups]
        if len(authors) != len(byline):
            raise BenchError(f"{file}: {article} has {len(byline)} authors, but {len(authors)} in Lotka")
        for (spelling, person), author in zip(byline, authors, strict=True):
            if person is not None:
                folded, block = name_spelling.folded(spelling), name_spelling.surname_and_initial(spelling)
                outcomes.append(Outcome((file, person), (file, author), (file, folded), (file, *block)))
    return outcomes


def _bylines(server: Server) -> dict[str, Byline]:
    """Under each identifier of their article."""
    bylines: dict[str, Byline] = {}
    for article in server.each_article():
        byline = Byline([author["id"] for author in article["authors"]], {group["name"] for group in article["groups"]})
        bylines |= dict.fromkeys(article["identifiers"], byline)
    return bylines


def _row(name: str, outcomes: list[Outcome], among: list[int]) -> Row:
    people = [outcome.person for outcome in outcomes]
    return Accuracy(
        f"{name}: {len(among):,} mentions of {len({people[at] for at in among}):,} people",
        BASELINE,
        b_cubed.score([outcome.author for outcome in outcomes], people, among),
        b_cubed.score([outcome.spelling for outcome in outcomes], people, among),
    )
