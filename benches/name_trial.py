"""Lotka's own grouping of a warehouse's names, with their ids hidden and with any weights."""

import json
import os
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import name_spelling
from .bench import BenchError
from .server import Server

ROOT = Path(__file__).parent.parent
TEST = "load::people::trial::answer_questions"
IDS = """SELECT article, author, given, array_remove(source_ids || orcid, NULL) FROM lotka.authorships
         WHERE source_ids IS NOT NULL OR orcid IS NOT NULL"""
HIDE_IDS = "UPDATE lotka.authorships SET orcid = NULL, source_ids = NULL"
CUT_TO_INITIALS = "UPDATE lotka.authorships SET given = left(given, 1)"

Weights = dict[str, float]
Numbers = NDArray[np.float64]


class Person(NamedTuple):
    number: int
    # The sources that have an id for them, and "orcid".
    authorities: frozenset[str]
    # By a label or an ORCID. A source often gives one person two ids.
    is_sure: bool
    first_names: frozenset[str]

    def is_known_apart(self, other: "Person") -> bool:
        names_differ = self.first_names and other.first_names and self.first_names.isdisjoint(other.first_names)
        is_vouched = (self.is_sure and other.is_sure) or names_differ
        return self != other and bool(is_vouched and self.authorities & other.authorities)


class Examples(NamedTuple):
    """Pairs of groups: their features, the share of their pairs of articles that are one person's, and their sway."""

    features: Numbers
    same: Numbers
    sway: Numbers


class Programs(NamedTuple):
    lotka: Path
    unit_tests: Path


def build() -> Programs:
    def executable(*arguments: str) -> Path:
        command = ["cargo", *arguments, "--locked", "--message-format=json-render-diagnostics"]
        lines = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout.splitlines()
        return Path([path for line in lines if (path := json.loads(line).get("executable"))][-1])

    return Programs(executable("build"), executable("test", "--lib", "--no-run"))


def hide_ids(server: Server, *, are_labels: bool) -> dict[tuple[int, int], Person]:
    """By article and author. Ids that any authorship has together are one person's."""
    with server.warehouse() as warehouse:
        rows = warehouse.execute(IDS).fetchall()
        warehouse.execute(HIDE_IDS)
    linked: dict[str, frozenset[str]] = {}
    first_names = defaultdict(set)
    for _, _, given, ids in rows:
        together = frozenset(ids).union(*(linked.get(one, ()) for one in ids))
        linked |= dict.fromkeys(together, together)
        if len(first := name_spelling.folded(given).partition(" ")[0]) > 1:
            first_names[ids[0]].add(first)
    people: dict[str, Person] = {}
    for number, ids in enumerate(sorted(set(linked.values()), key=min)):
        authorities = frozenset(one.partition(":")[0] if ":" in one else "orcid" for one in ids)
        names = frozenset(name for one in ids for name in first_names[one])
        people |= dict.fromkeys(ids, Person(number, authorities, are_labels or "orcid" in authorities, names))
    return {(article, author): people[ids[0]] for article, author, _, ids in rows}


class Trial:
    def __init__(self, process: "subprocess.Popen[str]", truth: dict[tuple[int, int], Person]) -> None:
        self._process = process
        read = self._answer()
        self.evidence: list[str] = read["features"][0]
        self.features: list[str] = self.evidence + read["features"][1]
        people = {block: [truth.get(tuple(key)) for key in keys] for block, keys in read["authorships"].items()}
        # An authorship that is alone with its name is right under any weights.
        self.people = {block: listed for block, listed in people.items() if len(listed) - listed.count(None) > 1}

    def outcomes(self, weights: Weights, blocks: Sequence[str]) -> list[tuple[object, object]]:
        """The author and the person of each authorship whose person is known. Each source is scored apart."""
        return [
            ((block, author, min(person.authorities)), (block, person.number))
            for block, authors in zip(blocks, self._ask(weights, blocks, comparisons=False), strict=True)
            for author, authorships in enumerate(authors)
            for at in authorships
            if (person := self.people[block][at])
        ]

    def examples(self, weights: Weights, blocks: Sequence[str]) -> Examples:
        """The pairs that are still apart when the grouping stops at the weights' threshold."""
        rows = []
        for block, found in zip(blocks, self._ask(weights, blocks, comparisons=True), strict=True):
            groups = [Counter(filter(None, (self.people[block][at] for at in group))) for group in found["groups"]]
            for one, other, features in found["pairs"]:
                same, known = _pairs(groups[one], groups[other])
                if known:
                    # Joining them moves B-cubed scores by about this much.
                    rows.append([*features, same / known, known / (groups[one].total() + groups[other].total())])
        table = np.array(rows, dtype=np.float64).reshape(-1, len(self.features) + 2)
        return Examples(table[:, :-2], table[:, -2], table[:, -1])

    def _ask(self, weights: Weights, blocks: Sequence[str], *, comparisons: bool) -> Any:
        question = {"weights": weights, "blocks": blocks, "wants_comparisons": comparisons}
        print(json.dumps(question), file=self._process.stdin, flush=True)
        return self._answer()

    def _answer(self) -> Any:
        for line in self._process.stdout or ():
            if line.startswith(("{", "[")):
                return json.loads(line)
        raise BenchError(f"{TEST} ended without an answer")


def _pairs(ours: Counter[Person], theirs: Counter[Person]) -> tuple[int, int]:
    """How many pairs of authorships are one person's, and of how many it is known whether they are."""
    same = sum(count * theirs[person] for person, count in ours.items())
    return same, same + sum(ours[one] * theirs[other] for one in ours for other in theirs if one.is_known_apart(other))


@contextmanager
def trial(programs: Programs, server: Server, truth: dict[tuple[int, int], Person]) -> Iterator[Trial]:
    command = [str(programs.unit_tests), TEST, "--exact", "--ignored", "--nocapture"]
    environment = os.environ | {"LOTKA_TEST_TRIAL_WAREHOUSE": server.command("db", "url")}
    with subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield Trial(process, truth)
        finally:
            process.kill()
