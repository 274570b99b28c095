"""Runs `lotka world` on a cluster of this machine's processes."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..bench import Bench, BenchError
from ..server import neutral_environment
from . import events
from .snapshots import Snapshot

PERCENT = "0.01"


@dataclass(frozen=True)
class Job:
    snapshot: Snapshot
    home: Path
    seconds: float

    @property
    def result(self) -> Path:
        return self.home / "result"

    @property
    def summary(self) -> dict[str, Any]:
        return dict(json.loads((self.result / "lotka-world.json").read_text()))

    def steps(self) -> list[events.Step]:
        [log] = (self.home / "events").glob("app-*")
        return events.steps(log)


def run_unless_kept(bench: Bench, snapshot: Snapshot, executors: int) -> Job:
    """Each executor has a core and 1 GB. A single one shares its core with the driver."""
    home, name = snapshot.home / f"executors-{executors}", f"the job on {snapshot} (executors: {executors})"
    with bench.binary.open("rb") as binary:
        program = hashlib.file_digest(binary, "sha256").hexdigest()
    record = home / "job.json"
    if record.exists() and (kept := json.loads(record.read_text()))["program"] == program:
        print(f"Using the kept run of {name}; delete {home} to run it again", file=sys.stderr)
        return Job(snapshot, home, kept["seconds"])

    shutil.rmtree(home, ignore_errors=True)
    (home / "events").mkdir(parents=True)
    settings = {
        "ui.enabled": "false",
        "eventLog.enabled": "true",
        "eventLog.dir": (home / "events").as_uri(),
        "eventLog.compress": "false",
        "eventLog.rolling.enabled": "false",
    }
    command = [
        *(["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))] if executors == 1 else []),
        *(str(bench.binary), "world", str(snapshot.folder), f"--out={home / 'result'}", f"--percent={PERCENT}"),
        *(f"--master=local-cluster[{executors},1,1024]", "--"),
        *(word for key, value in settings.items() for word in ("--conf", f"spark.{key}={value}")),
    ]
    print(f"Running {name}; its log is {home / 'log'}", file=sys.stderr)
    job = Job(snapshot, home, _timed(command, home / "log"))
    print(f"It took {job.seconds:,.1f} s", file=sys.stderr)
    if job.summary["works"] != snapshot.works:
        raise BenchError(f"{name} counted {job.summary['works']:,} works")
    record.write_text(json.dumps({"program": program, "seconds": job.seconds}))
    return job


def check_programs() -> None:
    for program in ("spark-submit", "java", "taskset"):
        if not shutil.which(program, path=_environment()["PATH"]):
            raise BenchError(f"--only world needs {program} on the PATH")


def _environment() -> dict[str, str]:
    """The Spark that is installed beside this Python comes first, and Java keeps its defaults."""
    environment = neutral_environment()
    environment.pop("JDK_JAVA_OPTIONS", None)
    return environment | {"PATH": os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])}


def _timed(command: list[str], log: Path) -> float:
    start = time.perf_counter()
    with log.open("wb") as output:
        process = subprocess.Popen(command, env=_environment(), stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    try:
        process.wait()
    finally:
        # Not a kill, which would leave Spark running.
        process.terminate()
        process.wait()
    if process.returncode != 0:
        ending = log.read_text(errors="replace")[-4000:]
        raise BenchError(f"`lotka world` ended with status {process.returncode}:\n{ending}")
    return time.perf_counter() - start
