"""Fits the model of `identity.lumping_risk`, and scores it on family names that it was not fitted on."""

import argparse
import json
import os
import sys
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from . import lumping_examples as kinds
from .failures import FAILURES
from .lumping_examples import Example

MODEL = Path(__file__).parent.parent / "src/identity/risk_model.json"
FOLDS, PENALTY, NEWTON_STEPS, RESAMPLES = 5, 1.0, 25, 1000
LEAST_ARTICLES, TARGET = 5, 0.9
BANDS = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1)
OF_EXPORTS = (kinds.EXPORTS_AS_CLASSIC, kinds.EXPORTS_GROUPED)
# Nearly all whole names are lumped and no true person is, so they are scored against each other.
ROWS = {
    "Whole names and true people, as classic ids": (kinds.NAMES, kinds.PEOPLE),
    **{kind: (kind,) for kind in (kinds.MIXTURES, kinds.EXPORTS_AS_CLASSIC, kinds.GROUPED, kinds.INITIALS)},
    **{kind: (kind,) for kind in (kinds.SPLIT, kinds.SOME_ORCIDS, kinds.EXPORTS_GROUPED)},
}

Numbers = NDArray[np.float64]


def _features(examples: list[Example]) -> Numbers:
    return np.array([list(one.features.values()) for one in examples])


def _sigmoid(odds: Numbers) -> Numbers:
    return np.asarray(1 / (1 + np.exp(-odds)), dtype=np.float64)


def fit(examples: list[Example]) -> Numbers:
    """The labelled names were chosen for being ambiguous, so the exports' ordinary names get as much weight in all."""
    examples = [one for one in examples if one.kind != kinds.SOME_ORCIDS]
    sizes = Counter(one.kind in OF_EXPORTS for one in examples)
    shares = np.array([len(examples) / len(sizes) / sizes[one.kind in OF_EXPORTS] for one in examples])
    features, truth = _features(examples), np.array([one.is_lumped for one in examples])
    weights = np.zeros(features.shape[1])
    for _ in range(NEWTON_STEPS):
        risks = _sigmoid(features @ weights)
        curvature = (features.T * (shares * risks * (1 - risks))) @ features + PENALTY * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, features.T @ (shares * (risks - truth)) + PENALTY * weights)
    return weights


def held_out(examples: list[Example]) -> Iterator[tuple[Example, float]]:
    """Each with its risk by a model that was fitted without its family name."""

    def fold(one: Example) -> int:
        return zlib.crc32(one.family.encode()) % FOLDS

    for model, number in sorted({(one.model, fold(one)) for one in examples}):
        weights = fit([one for one in examples if one.model == model and fold(one) != number])
        tested = [one for one in examples if one.model == model and fold(one) == number]
        for one, risk in zip(tested, _sigmoid(_features(tested) @ weights), strict=True):
            yield one, one.left * float(risk)


def auc(scored: list[tuple[Example, float]]) -> tuple[float, float, float]:
    """With its 95% interval, from resampling family names."""
    families = {family: at for at, family in enumerate(sorted({one.family for one, _ in scored}))}
    lumped, single = (
        np.array([(risk, families[one.family]) for one, risk in scored if one.is_lumped == side]).T
        for side in (True, False)
    )
    wins = (np.sign(lumped[0][:, None] - single[0]) + 1) / 2
    draws = np.random.default_rng(kinds.SEED).multinomial(len(families), [1 / len(families)] * len(families), RESAMPLES)
    ours, theirs = (draws[:, side[1].astype(int)] for side in (lumped, single))
    pairs = ours.sum(axis=1) * theirs.sum(axis=1)
    low, high = np.percentile(((ours @ wins) * theirs).sum(axis=1)[pairs > 0] / pairs[pairs > 0], [2.5, 97.5])
    return float(wins.mean()), float(low), float(high)


def report(examples: list[Example], splits: list[tuple[str, bool]]) -> bool:
    """Says whether every row meets the target."""
    everyone, is_met = list(held_out(examples)), True
    scored = [(one, risk) for one, risk in everyone if one.articles >= LEAST_ARTICLES]
    print(f"| {LEAST_ARTICLES} or more articles | Lumped | Single | AUC | 95% interval | Share lumped | Mean risk |")
    print("|---|---|---|---|---|---|---|")
    for name, members in ROWS.items():
        own = [(one, risk) for one, risk in scored if one.kind in members]
        lumped = sum(one.is_lumped for one, _ in own)
        if 0 < lumped < len(own):
            area, low, high = auc(own)
            is_met &= area >= TARGET
            areas = f"{area:.3f}{'' if area >= TARGET else ', **missed**'} | {low:.2f} to {high:.2f}"
            means = f"{lumped / len(own):.2f} | {sum(risk for _, risk in own) / len(own):.2f}"
            print(f"| {name} | {lumped:,} | {len(own) - lumped:,} | {areas} | {means} |")

    print(
        "\n| Share lumped, of authors of 2 or more articles | "
        + " | ".join(f"{a} to {b}" for a, b in pairwise(BANDS))
        + " |"
    )
    print("|---" * len(BANDS) + "|")
    for model, of_exports in sorted({(one.model, one.kind in OF_EXPORTS) for one in examples}):
        own = [(one, risk) for one, risk in everyone if (one.model, one.kind in OF_EXPORTS) == (model, of_exports)]
        bands = ([one.is_lumped for one, risk in own if low <= risk < high] for low, high in pairwise(BANDS))
        cells = (f"{sum(band) / len(band):.2f} of {len(band):,}" if band else "" for band in bands)
        print(f"| {model}, {'exports' if of_exports else 'labelled names'} | {' | '.join(cells)} |")

    print("\n| Likely splits | Listed | One person |\n|---|---|---|")
    for kind, listed in Counter(kind for kind, _ in splits).items():
        print(f"| {kind} | {listed:,} | {splits.count((kind, True)) / listed:.2f} |")
    return is_met


def write(examples: list[Example]) -> None:
    names, models = list(examples[0].features), sorted({one.model for one in examples})
    fitted = {model: fit([one for one in examples if one.model == model]).round(3).tolist() for model in models}
    named = {model: dict(zip(names, weights, strict=True)) for model, weights in fitted.items()}
    MODEL.write_text(json.dumps(named, indent=2) + "\n", encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="benches/fit-lumping",
        description=__doc__,
        epilog="Exit status: 0 no target missed, 1 a target missed, 2 could not measure.",
    )
    parser.add_argument(
        "labelled", type=Path, help="JSON Lines of name, person, coauthors, title, venue, year and affiliation"
    )
    parser.add_argument("exports", type=Path, nargs="*", help="files or folders with author ids, each a collection")
    parser.add_argument("--write", action="store_true", help=f"store the weights in {MODEL.name}, for the next build")
    arguments, binary = parser.parse_args(), Path(os.environ["LOTKA_BIN"])
    examples, splits = [], []
    try:
        of_exports = (case for path in arguments.exports for case in kinds.of_exports(binary, path))
        for case in chain(kinds.of_labelled(arguments.labelled), of_exports):
            print(f"{case.kind}: {len(case.articles):,} articles", file=sys.stderr)
            found = kinds.measure(binary, case)
            examples += found.examples
            splits += found.splits
    except FAILURES as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2
    if arguments.write:
        write(examples)
    return 0 if report(examples, splits) else 1


if __name__ == "__main__":
    sys.exit(main())
