"""What a job read, and where its time and bytes went."""

from collections.abc import Iterator
from statistics import median

from ..bench import BenchError
from ..report import Judged, Row
from .events import Step, Task
from .jobs import Job

MOST_PASSES = 2
# A stage that reads no more lines only looks at what kind of snapshot it is.
FEW_LINES = 100
HEAVY_STAGES = 4


def passes(job: Job) -> Iterator[Row]:
    scans = [(step, tasks) for step, tasks in _stages(job.steps()) if any(task.snapshot_bytes for task in tasks)]
    read, looked, by_step = 0, 0, []
    for step, tasks in scans:
        size = sum(task.snapshot_bytes for task in tasks)
        if sum(task.snapshot_lines for task in tasks) <= FEW_LINES:
            looked += size
        else:
            read += size
            by_step.append(f"{step.name}: {size / job.snapshot.size:.3f}")
    if read < job.snapshot.size:
        raise BenchError(f"the event log shows scans of only {read:,} of the snapshot's {job.snapshot.size:,} bytes")
    # Spark counts whatever a task's thread reads from files, which can be a few bytes more.
    times = round(read / job.snapshot.size, 3)
    result = (
        f"{times:.3f} times ({'; '.join(by_step)}): {read:,} of {job.snapshot.size:,} bytes, "
        f"and {looked:,} to tell the format"
    )
    yield Judged(f"Passes over the text, {job.snapshot}", result, f"at most {MOST_PASSES}", times > MOST_PASSES)


def of_steps(job: Job) -> Iterator[Row]:
    steps = job.steps()
    whole = Step("The whole job", 0, job.seconds, [task for step in steps for task in step.tasks])
    for step in [*steps, whole]:
        yield Judged(f"{step.name}, {job.snapshot}", _in_words(step))


def skew(job: Job) -> Iterator[Row]:
    stages = [(step, [task.shuffle_read for task in tasks]) for step, tasks in _stages(job.steps())]
    for step, sizes in sorted(stages, key=lambda stage: -sum(stage[1]))[:HEAVY_STAGES]:
        result = (
            f"largest task {megabytes(max(sizes))}, median {megabytes(median(sizes))} "
            f"({max(sizes) / max(1, median(sizes)):.2f}x), of {len(sizes)} tasks and {megabytes(sum(sizes))}"
        )
        yield Judged(f"Shuffle read in a heavy stage of '{step.name}', {job.snapshot}", result)


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.2f} MB"


def _stages(steps: list[Step]) -> Iterator[tuple[Step, list[Task]]]:
    for step in steps:
        for stage in sorted({task.stage for task in step.tasks}):
            yield step, [task for task in step.tasks if task.stage == stage]


def _in_words(step: Step) -> str:
    return (
        f"{step.seconds:,.1f} s; {len(step.tasks)} tasks ({step.total(lambda task: task.has_failed)} failed) "
        f"ran {step.total(lambda task: task.run_seconds):,.1f} s, "
        f"CPU {step.total(lambda task: task.cpu_seconds):,.1f} s; "
        f"shuffle {megabytes(step.total(lambda task: task.shuffle_written))}, "
        f"scratch {megabytes(step.total(lambda task: task.scratch_written))}, "
        f"spill {megabytes(step.total(lambda task: task.spilled))}, "
        f"to the driver {megabytes(step.total(lambda task: task.sent_to_driver))}"
    )
