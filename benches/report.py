"""Targets, results and their Markdown table."""

from dataclasses import dataclass
from statistics import median

from .b_cubed import Score
from .timing import p99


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
    """Timings in seconds, judged by their medians if there is a target."""

    name: str
    baseline_name: str
    target: FasterBy | Within | None
    lotka: list[float]
    baseline: list[float]

    @property
    def missed(self) -> bool:
        return self.target is not None and not self.target.met(median(self.lotka), median(self.baseline))

    def cells(self) -> list[str]:
        return [
            self.name,
            _summary(self.lotka),
            self.baseline_name,
            _summary(self.baseline),
            (self.target or FasterBy(1)).ratio(median(self.lotka), median(self.baseline)),
            str(self.target or ""),
            ("MISSED" if self.missed else "met") if self.target else "",
        ]


@dataclass(frozen=True)
class MedianRatio:
    """Several rows, judged by the median of how many times faster each is."""

    name: str
    baseline_name: str
    target: FasterBy
    rows: list[Measured]

    @property
    def factor(self) -> float:
        return median(median(row.baseline) / median(row.lotka) for row in self.rows)

    @property
    def missed(self) -> bool:
        return not self.target.met(1, self.factor)

    def cells(self) -> list[str]:
        ratio = self.target.ratio(1, self.factor)
        return [self.name, "", self.baseline_name, "", ratio, str(self.target), "MISSED" if self.missed else "met"]


@dataclass(frozen=True)
class Delay:
    """Timings in seconds, judged by the slowest."""

    name: str
    limit: float
    lotka: list[float]

    @property
    def missed(self) -> bool:
        return max(self.lotka) > self.limit

    def cells(self) -> list[str]:
        target = f"each within {self.limit:g} s"
        return [self.name, _summary(self.lotka), "", "", "", target, "MISSED" if self.missed else "met"]


@dataclass(frozen=True)
class Repeated:
    """Timings in seconds and in their order, with no warm-up. They are judged by their medians if there is a target."""

    name: str
    baseline_name: str
    target: Within | None
    lotka: list[float]
    baseline: list[float]

    @property
    def missed(self) -> bool:
        return self.target is not None and not self.target.met(median(self.lotka), median(self.baseline))

    def cells(self) -> list[str]:
        lotka = f"{_summary(self.lotka)}, first {_milliseconds(self.lotka[0])}"
        ratio = f"{median(self.lotka) / median(self.baseline):.3g}x as long"
        result = ("MISSED" if self.missed else "met") if self.target else ""
        return [self.name, lotka, self.baseline_name, _summary(self.baseline), ratio, str(self.target or ""), result]


@dataclass(frozen=True)
class NotRun:
    name: str
    baseline_name: str
    target: FasterBy | Within | None
    reason: str
    missed = False

    def cells(self) -> list[str]:
        return [self.name, "", self.baseline_name, "", "", str(self.target or ""), f"not run: {self.reason}"]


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


@dataclass(frozen=True)
class Judged:
    """A result in words, with no baseline."""

    name: str
    result: str
    target: str = ""
    missed: bool = False

    def cells(self) -> list[str]:
        verdict = ("MISSED" if self.missed else "met") if self.target else ""
        return [self.name, self.result, "", "", "", self.target, verdict]


@dataclass(frozen=True)
class Rate:
    """Requests a second in each turn, judged by their medians."""

    name: str
    baseline_name: str
    factor: float
    lotka: list[float]
    baseline: list[float]

    @property
    def missed(self) -> bool:
        return median(self.lotka) < median(self.baseline) * self.factor

    def cells(self) -> list[str]:
        lotka, baseline = (
            f"{median(rates):,.0f}/s (n={len(rates)}, slowest {min(rates):,.0f}/s)"
            for rates in (self.lotka, self.baseline)
        )
        ratio, target = f"{median(self.lotka) / median(self.baseline):.2f}x the rate", f"at least {self.factor:g}x"
        return [self.name, lotka, self.baseline_name, baseline, ratio, target, "MISSED" if self.missed else "met"]


@dataclass(frozen=True)
class Tail:
    """Timings in seconds, judged by their 99th percentiles if there is a target."""

    name: str
    baseline_name: str
    target: Within | None
    lotka: list[float]
    baseline: list[float]
    remark: str = ""

    @property
    def missed(self) -> bool:
        return self.target is not None and not self.target.met(p99(self.lotka), p99(self.baseline))

    def cells(self) -> list[str]:
        lotka, baseline = (f"p99 {_milliseconds(p99(each))} (n={len(each)})" for each in (self.lotka, self.baseline))
        ratio = f"{p99(self.lotka) / p99(self.baseline):.2f}x as long"
        result = ("MISSED" if self.missed else "met") if self.target else self.remark
        return [self.name, lotka, self.baseline_name, baseline, ratio, str(self.target or ""), result]


@dataclass(frozen=True)
class Failed:
    """A measurement that went wrong, in a run that goes on without it."""

    name: str
    reason: str
    missed = False

    def cells(self) -> list[str]:
        return [self.name, "", "", "", "", "", f"FAILED: {' '.join(self.reason.split())[:300]}"]


@dataclass(frozen=True)
class Steps:
    """Where the seconds of a load went. It is printed under the table."""

    name: str
    seconds: float
    steps: dict[str, float]
    missed = False

    def __str__(self) -> str:
        steps = self.steps | {"outside any step": max(0, self.seconds - sum(self.steps.values()))}
        longest_first = sorted(steps.items(), key=lambda step: -step[1])
        lines = [[step, f"{seconds:,.3f}", f"{seconds / self.seconds:.0%}"] for step, seconds in longest_first]
        return _markdown([self.name, "Seconds", "Share"], lines)


Row = (
    Measured
    | MedianRatio
    | Delay
    | Repeated
    | NotRun
    | Memory
    | Storage
    | Growth
    | Accuracy
    | Judged
    | Rate
    | Tail
    | Failed
    | Steps
)

HEADER = ["Lotka", "Median", "Baseline", "Median", "Ratio", "Target", "Result"]


def table(rows: list[Row]) -> str:
    figures = _markdown(HEADER, [row.cells() for row in rows if not isinstance(row, Steps)])
    return "\n\n".join([figures, *(str(row) for row in rows if isinstance(row, Steps))])


def alone(row: Row) -> str:
    return str(row) if isinstance(row, Steps) else _line(row.cells())


def _markdown(header: list[str], lines: list[list[str]]) -> str:
    return "\n".join(map(_line, [header, ["---"] * len(header), *lines]))


def _line(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _summary(timings: list[float]) -> str:
    return f"{_milliseconds(median(timings))} (n={len(timings)}, slowest {_milliseconds(max(timings))})"


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 0}f} ms"
