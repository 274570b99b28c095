"""Targets, results and their Markdown table."""

from dataclasses import dataclass
from statistics import median

from .b_cubed import Score


@dataclass(frozen=True)
class FasterBy:
    factor: float

    def __str__(self) -> str:
        return f"at least {self.factor:g}x faster"

    def ratio(self, lotka: float, baseline: float) -> str:
        return f"{baseline / lotka:.1f}x faster"

    def met(self, lotka: float, baseline: float) -> bool:
        return lotka * self.factor <= baseline


@dataclass(frozen=True)
class Within:
    factor: float

    def __str__(self) -> str:
        return f"at most {self.factor:g}x as long"

    def ratio(self, lotka: float, baseline: float) -> str:
        return f"{lotka / baseline:.2f}x as long"

    def met(self, lotka: float, baseline: float) -> bool:
        return lotka <= baseline * self.factor


@dataclass(frozen=True)
class Measured:
    """Timings in seconds, judged by their medians."""

    name: str
    baseline_name: str
    target: FasterBy | Within
    lotka: list[float]
    baseline: list[float]

    @property
    def missed(self) -> bool:
        return not self.target.met(median(self.lotka), median(self.baseline))

    def cells(self) -> list[str]:
        return [
            self.name,
            _summary(self.lotka),
            self.baseline_name,
            _summary(self.baseline),
            self.target.ratio(median(self.lotka), median(self.baseline)),
            str(self.target),
            "MISSED" if self.missed else "met",
        ]


@dataclass(frozen=True)
class NotRun:
    name: str
    baseline_name: str
    target: FasterBy | Within
    reason: str
    missed = False

    def cells(self) -> list[str]:
        return [self.name, "", self.baseline_name, "", "", str(self.target), f"not run: {self.reason}"]


@dataclass(frozen=True)
class Memory:
    """In bytes."""

    name: str
    limit: int
    peak: int

    @property
    def missed(self) -> bool:
        return self.peak >= self.limit

    def cells(self) -> list[str]:
        peak, limit = (f"{size / 1e6:,.0f} MB" for size in (self.peak, self.limit))
        return [self.name, peak, "", "", "", f"under {limit}", "MISSED" if self.missed else "met"]


@dataclass(frozen=True)
class Storage:
    """In bytes. The target is no more than the baseline."""

    name: str
    baseline_name: str
    lotka: int
    baseline: int

    @property
    def missed(self) -> bool:
        return self.lotka > self.baseline

    def cells(self) -> list[str]:
        lotka, baseline = (f"{size / 1e6:,.1f} MB" for size in (self.lotka, self.baseline))
        ratio, result = f"{self.lotka / self.baseline:.2f}x as large", "MISSED" if self.missed else "met"
        return [self.name, lotka, self.baseline_name, baseline, ratio, "at most 1x as large", result]


@dataclass(frozen=True)
class Growth:
    """One figure at two sizes, with no target."""

    name: str
    smaller_name: str
    unit: str
    larger: float
    smaller: float
    missed = False

    def cells(self) -> list[str]:
        decimals = 0 if self.unit == "bytes" else 2
        larger, smaller = (f"{figure:,.{decimals}f} {self.unit}" for figure in (self.larger, self.smaller))
        return [self.name, larger, self.smaller_name, smaller, f"{self.larger / self.smaller:.2f}x", "", ""]


@dataclass(frozen=True)
class Accuracy:
    """B-cubed scores, with no target."""

    name: str
    baseline_name: str
    lotka: Score
    baseline: Score
    missed = False

    def cells(self) -> list[str]:
        lotka, baseline = (
            f"P {score.precision:.3f}, R {score.recall:.3f}, F1 {score.f1:.3f} ({score.groups:,} authors)"
            for score in (self.lotka, self.baseline)
        )
        return [self.name, lotka, self.baseline_name, baseline, f"F1 {self.lotka.f1 - self.baseline.f1:+.3f}", "", ""]


Row = Measured | NotRun | Memory | Storage | Growth | Accuracy

HEADER = ["Lotka", "Median", "Baseline", "Median", "Ratio", "Target", "Result"]


def table(rows: list[Row]) -> str:
    lines = [HEADER, ["---"] * len(HEADER), *(row.cells() for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _summary(timings: list[float]) -> str:
    return f"{_milliseconds(median(timings))} (n={len(timings)}, slowest {_milliseconds(max(timings))})"


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 0}f} ms"
