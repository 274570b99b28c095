"""B-cubed scores of a grouping (Bagga and Baldwin, 1998)."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from statistics import fmean


@dataclass(frozen=True)
class Score:
    precision: float
    recall: float
    groups: int

    @property
    def f1(self) -> float:
        return 2 * self.precision * self.recall / (self.precision + self.recall)


def score(found: Sequence[Hashable], true: Sequence[Hashable], among: Sequence[int]) -> Score:
    """The means over the places `among`. Each is still judged by its whole group."""
    pairs = list(zip(found, true, strict=True))
    together, as_found, in_truth = Counter(pairs), Counter(found), Counter(true)
    return Score(
        fmean(together[pairs[place]] / as_found[found[place]] for place in among),
        fmean(together[pairs[place]] / in_truth[true[place]] for place in among),
        len({found[place] for place in among}),
    )
