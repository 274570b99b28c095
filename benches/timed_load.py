"""One load or decision: its time, its peak memory, and the steps that it logs."""

import re
import time
from dataclasses import dataclass
from pathlib import Path

from .server import Server

STEP = re.compile(r'step="([^"]+)" elapsed=([\d.]+)(s|ms|µs|ns)\b')
READ = re.compile(r'read file="([^"]+)" records=\d+ seconds=([\d.e-]+)')
SECONDS = {"s": 1, "ms": 1e-3, "µs": 1e-6, "ns": 1e-9}


@dataclass(frozen=True)
class Load:
    seconds: float
    peak_memory: int
    steps: dict[str, float]


def run(server: Server, *arguments: str | Path) -> Load:
    return of_command(server, "load", *arguments)


def of_command(server: Server, *arguments: str | Path) -> Load:
    start = time.perf_counter()
    peak_memory, log = server.peak_memory_and_log(*arguments, "--log", "debug")
    seconds = time.perf_counter() - start
    steps = {f"reading {Path(file).name}": float(amount) for file, amount in READ.findall(log)}
    for step, amount, unit in STEP.findall(log):
        steps[step] = steps.get(step, 0) + float(amount) * SECONDS[unit]
    return Load(seconds, peak_memory, steps)
