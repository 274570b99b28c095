"""The steps of a job and their tasks, from Spark's event log."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

# The job's own files are all Parquet, and the snapshot is its only text.
TEXT_SCAN = re.compile(r"Scan (json|text|csv)\b")
SCRATCH_WRITE = re.compile(r"InsertIntoHadoopFsRelationCommand [^,]*/result/scratch/")
# Spark describes these jobs itself, within a step.
SPARKS_OWN = ("Listing leaf files", "broadcast exchange")


@dataclass(frozen=True)
class Task:
    stage: int
    has_failed: bool
    run_seconds: float
    cpu_seconds: float
    snapshot_bytes: int
    snapshot_lines: int
    shuffle_read: int
    shuffle_written: int
    scratch_written: int
    spilled: int
    sent_to_driver: int


@dataclass
class Step:
    """It lasts from its first query to that of the next."""

    name: str
    start: float
    end: float = 0
    tasks: list[Task] = field(default_factory=list)

    @property
    def seconds(self) -> float:
        return self.end - self.start

    def total(self, figure: Callable[[Task], float]) -> float:
        return sum(map(figure, self.tasks))


def steps(log: Path) -> list[Step]:
    found: list[Step] = []
    queries: dict[str, dict[str, Any]] = {}
    # Its step, whether it scans the snapshot, and whether it writes scratch files.
    stages: dict[int, tuple[Step, bool, bool]] = {}
    with log.open(encoding="utf-8") as lines:
        for event in map(json.loads, lines):
            match event["Event"].rpartition(".")[2].removeprefix("SparkListener"):
                case "ApplicationStart":
                    found.append(Step("Starting", event["Timestamp"] / 1000))
                case "SQLExecutionStart":
                    queries[str(event["executionId"])] = event
                case "StageSubmitted":
                    stage, said = event["Stage Info"], event["Properties"]
                    query = queries.get(said.get("spark.sql.execution.id"))
                    # Numbers and paths would give a step another name at each size.
                    name = re.sub(r" \d.*", "", said.get("spark.job.description", ""))
                    if query and name and name != found[-1].name and not name.startswith(SPARKS_OWN):
                        found[-1].end = query["time"] / 1000
                        found.append(Step(name, found[-1].end))
                    scopes = (json.loads(rdd["Scope"])["name"] for rdd in stage["RDD Info"] if "Scope" in rdd)
                    writes = query is not None and _writes_scratch(query["sparkPlanInfo"])
                    stages[stage["Stage ID"]] = (found[-1], any(map(TEXT_SCAN.match, scopes)), writes)
                case "TaskEnd":
                    step, scans, writes = stages[event["Stage ID"]]
                    step.tasks.append(_task(event, scans, writes))
                case "ApplicationEnd":
                    found[-1].end = event["Timestamp"] / 1000
    return found


def _writes_scratch(plan: dict[str, Any]) -> bool:
    return bool(SCRATCH_WRITE.search(plan["simpleString"])) or any(map(_writes_scratch, plan["children"]))


def _task(event: dict[str, Any], scans_snapshot: bool, writes_scratch: bool) -> Task:
    if not (metrics := event.get("Task Metrics")):
        # It was lost with its executor.
        return Task(event["Stage ID"], True, 0, 0, 0, 0, 0, 0, 0, 0, 0)
    read, fetched = metrics["Input Metrics"], metrics["Shuffle Read Metrics"]
    return Task(
        stage=event["Stage ID"],
        has_failed=event["Task Info"]["Failed"],
        run_seconds=metrics["Executor Run Time"] / 1e3,
        cpu_seconds=metrics["Executor CPU Time"] / 1e9,
        snapshot_bytes=read["Bytes Read"] if scans_snapshot else 0,
        snapshot_lines=read["Records Read"] if scans_snapshot else 0,
        shuffle_read=fetched["Remote Bytes Read"] + fetched["Local Bytes Read"],
        shuffle_written=metrics["Shuffle Write Metrics"]["Shuffle Bytes Written"],
        scratch_written=metrics["Output Metrics"]["Bytes Written"] if writes_scratch else 0,
        spilled=metrics["Disk Bytes Spilled"],
        sent_to_driver=metrics["Result Size"],
    )
