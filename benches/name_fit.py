"""Fits src/identity/weights.json, and cross-validates the fit by name. The features and grouping are Lotka's own."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from . import b_cubed, name_labelled, name_trial, name_works
from .failures import FAILURES
from .json_lines import OPENALEX, Record
from .name_trial import Examples, Numbers, Trial, Weights
from .server import server_of

WEIGHTS = name_trial.ROOT / "src/identity/weights.json"
FOLDS = 5
# A fit starts from these, so it owes nothing to an earlier one.
START = {"constant": -2.0, "title": 6.0, "address": 4.0, "coauthors": 3.0, "ambiguity": -0.5}
# Each pass learns from the pairs that the weights of the one before leave apart at these thresholds.
PASSES = 2
STOPS = (4.0, 2.0, 0.5)
# Each weight is drawn towards 0 with this force. These are drawn harder, towards a weight that was set by judgement:
# too few pairs are decided by them for the data to say much.
RIDGE, PRIOR_RIDGE = 3.0, 30.0
PRIOR = {"email": 8.0, "citations": 2.0, "references": 0.75, "keywords": 1.0, "decades_apart_beyond_two": -2.0}
# Most pairs are plainly two people. They count for this little, so that the fit is best where it decides something.
LEAST_ATTENTION = 0.03
THRESHOLDS = [step / 10 for step in range(-5, 16)]
# The threshold is that with the best F1 at this precision: the target of 0.96, and a margin for unseen names.
PRECISION = 0.963


class Names(NamedTuple):
    """Some of a warehouse's blocks of names."""

    title: str
    trial: Trial
    blocks: list[str]

    def outcomes(self, weights: Weights) -> list[tuple[object, object]]:
        return self.trial.outcomes(weights, self.blocks)


def score(outcomes: list[tuple[object, object]]) -> b_cubed.Score:
    return b_cubed.score([one[0] for one in outcomes], [one[1] for one in outcomes], range(len(outcomes)))


def fit(sets: list[Names]) -> Weights:
    """The first set is the labelled one, on which the threshold is chosen."""
    trial, weights = sets[0].trial, START
    for _ in range(PASSES):
        found = [one.trial.examples(weights | {"threshold": stop}, one.blocks) for one in sets for stop in STOPS]
        features, same, sway = (np.concatenate(column) for column in zip(*found, strict=True))
        scores = features @ np.array([weights.get(name, 0.0) for name in trial.features])
        attention = np.maximum(np.exp(np.minimum(scores + 1, 0)), LEAST_ATTENTION)
        prior = np.array([PRIOR.get(name, 0.0) for name in trial.features])
        is_signed = np.array([name in (*trial.evidence, "concentration") for name in trial.features])
        fitted = regress(Examples(features, same, sway * attention), prior, is_signed)
        weights = {name: round(float(weight), 2) for name, weight in zip(trial.features, fitted, strict=True)}
    scored = {threshold: score(sets[0].outcomes(weights | {"threshold": threshold})) for threshold in THRESHOLDS}
    return weights | {"threshold": max(scored, key=lambda at: (min(scored[at].precision, PRECISION), scored[at].f1))}


def regress(examples: Examples, prior: Numbers, is_signed: Numbers) -> Numbers:
    """Logistic regression by Newton's method. A weight that may not be negative, and would be, is held at 0."""
    is_free, ridge = np.ones(len(prior), dtype=bool), np.where(prior == 0, RIDGE, PRIOR_RIDGE)
    while True:
        features, weights = examples.features[:, is_free], np.zeros(is_free.sum())
        for _ in range(50):
            chances = (1 + np.tanh(features @ weights / 2)) / 2
            slope = features.T @ (examples.sway * (chances - examples.same)) + ridge[is_free] * (
                weights - prior[is_free]
            )
            bend = (features.T * (examples.sway * chances * (1 - chances))) @ features + np.diag(ridge[is_free])
            weights -= (step := np.linalg.solve(bend, slope))
            if np.abs(step).max() < 1e-6:
                break
        fitted = np.zeros(len(prior))
        fitted[is_free] = weights
        if (fitted * is_signed).min() >= 0:
            return fitted
        is_free[(fitted * is_signed).argmin()] = False


def cross_validate(sets: list[Names], seed: int) -> list[list[tuple[object, object]]]:
    """For each set, the outcomes of every name under weights that were fitted without it, in any set."""
    blocks = sorted({block for one in sets for block in one.blocks})
    Random(seed).shuffle(blocks)
    blocks.sort(key=lambda block: block not in sets[0].trial.people)
    outcomes: list[list[tuple[object, object]]] = [[] for _ in sets]
    for fold in range(FOLDS):
        print(f"Fitting without part {fold + 1} of {FOLDS}", file=sys.stderr)
        unseen = set(blocks[fold::FOLDS])
        weights = fit([one._replace(blocks=[block for block in one.blocks if block not in unseen]) for one in sets])
        for one, found in zip(sets, outcomes, strict=True):
            found += one.trial.outcomes(weights, [block for block in one.blocks if block in unseen])
    return outcomes


def labelled_works(path: Path) -> Iterator[Record]:
    """With each label as an author id, which is then hidden like any other."""
    numbers: dict[str | None, int] = {}
    for record, byline in name_labelled.works(path, affiliations=True):
        number = numbers.setdefault(byline[0].person, len(numbers) + 1)
        record["authorships"][0]["author"]["id"] = f"{OPENALEX}A{number}"
        yield record


def read_sets(stack: ExitStack, labelled: Path, exports: list[Path]) -> list[Names]:
    programs, scratch = name_trial.build(), Path(stack.enter_context(TemporaryDirectory()))
    name_works.write(scratch / "works.jsonl", labelled_works(labelled))
    trials = {}
    with server_of(programs.lotka, scratch) as server:
        server.command("load", scratch / "works.jsonl")
        truth = name_trial.hide_ids(server, are_labels=True)
        trials[labelled.name] = stack.enter_context(name_trial.trial(programs, server, truth))
        server.command("load", "--replace", *exports)
        truth = name_trial.hide_ids(server, are_labels=False)
        trials["Exports"] = stack.enter_context(name_trial.trial(programs, server, truth))
        with server.warehouse() as warehouse:
            warehouse.execute(name_trial.CUT_TO_INITIALS)
        trials["Exports with initials only"] = stack.enter_context(name_trial.trial(programs, server, truth))
    return [Names(title, trial, list(trial.people)) for title, trial in trials.items()]


def show(names: Names, how: str, outcomes: list[tuple[object, object]]) -> None:
    found, people = score(outcomes), len({person for _, person in outcomes})
    figures = f"{found.precision:.3f} | {found.recall:.3f} | {found.f1:.3f}"
    print(f"| {names.title}, {how} | {len(outcomes):,} | {people:,} | {figures} |")


def main() -> None:
    parser = argparse.ArgumentParser(prog="benches/fit-names", description=__doc__)
    parser.add_argument("labelled", type=Path, help="JSON Lines as for `benches/run --labelled`")
    parser.add_argument(
        "exports", type=Path, nargs="+", help="exports, or folders of them, with ORCIDs or other author ids"
    )
    parser.add_argument("--seed", type=int, default=1, help="divides the names for cross-validation (default: 1)")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        sets = read_sets(stack, arguments.labelled, arguments.exports)
        held_out, weights = cross_validate(sets, arguments.seed), fit(sets)
        print("| Data | Authorships | People | Precision | Recall | F1 |\n|---|---|---|---|---|---|")
        for names, outcomes in zip(sets, held_out, strict=True):
            show(names, "cross-validated", outcomes)
            show(names, "as fitted", names.outcomes(weights))
    WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n")
    print(f"Wrote {WEIGHTS}. Build Lotka again to use it.", file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except FAILURES as error:
        sys.exit(f"error: {error}")
