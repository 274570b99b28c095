"""What OpenAlex's snapshot would need, from what the larger generated one costs more than the smaller."""

from collections.abc import Callable, Iterator

from ..bench import BenchError
from ..report import Judged, Row
from .events import Task
from .jobs import Job
from .loading import Loaded

# As of June 2026. The works that do not count are xpac.
BYTES, WORKS, COUNTED_WORKS = 666e9, 510e6, 320e6
# Only a run would tell.
ASSUMED_KEPT_WORKS = 10e6
CORES = 64
# It sees the works that are left out too.
CHOOSING = "Choosing"
NAME = "Estimate for OpenAlex's snapshot, not run"


def of_job(smaller: Job, larger: Job) -> Iterator[Row]:
    seconds, inputs = _scaled(smaller, larger, lambda task: task.run_seconds, "s")
    hours = seconds / 3600
    result = f"{hours:,.1f} core-hours, or {hours / CORES:,.1f} hours if it keeps {CORES} cores busy"
    yield Judged(f"{NAME}: time", f"{result}. {inputs}")
    size, inputs = _scaled(smaller, larger, lambda task: task.shuffle_written / 1e6, "MB")
    yield Judged(f"{NAME}: shuffle", f"{size / 1e3:,.0f} GB. {inputs}")
    size, inputs = _scaled(smaller, larger, lambda task: task.scratch_written / 1e6, "MB")
    yield Judged(f"{NAME}: scratch files", f"{size / 1e3:,.0f} GB. {inputs}")


def of_warehouse(smaller: Loaded, larger: Loaded) -> Iterator[Row]:
    works, size = larger.works - smaller.works, larger.size - smaller.size
    if works <= 0:
        raise BenchError("the larger snapshot kept no more works than the smaller; give sizes further apart")
    yield Judged(
        f"{NAME}: warehouse",
        f"{size / works * ASSUMED_KEPT_WORKS / 1e9:,.0f} GB for an assumed {ASSUMED_KEPT_WORKS:,.0f} kept works. "
        f"From {size:,} more bytes for {works:,} more generated works, "
        f"with {(larger.authorships - smaller.authorships) / works:.1f} authorships each; real works are larger",
    )


def _scaled(smaller: Job, larger: Job, figure: Callable[[Task], float], unit: str) -> tuple[float, str]:
    """The sum over the steps of (larger - smaller) * real size / (larger size - smaller size), and its inputs.

    Size is compressed bytes for a step that reads the snapshot, and works for any other.
    """
    more_bytes, more_works = (
        larger.snapshot.size - smaller.snapshot.size,
        larger.snapshot.works - smaller.snapshot.works,
    )
    before = {step.name: step.total(figure) for step in smaller.steps()}
    total, terms = 0.0, []
    # The first only starts Spark.
    for step in larger.steps()[1:]:
        if step.total(lambda task: task.snapshot_bytes):
            real, more, of = BYTES, more_bytes, "bytes"
        else:
            real, more, of = WORKS if step.name.startswith(CHOOSING) else COUNTED_WORKS, more_works, "works"
        # Noise can make a short step faster at the larger size.
        if (added := step.total(figure) - before[step.name]) > 0:
            total += added * real / more
            terms.append(f"{step.name}: {added:,.2f} {unit} x {real:,.0f} / {more:,} {of}")
    return total, f"From {'; '.join(terms)}"
