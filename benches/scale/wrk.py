"""Request rates by wrk. A run with a socket error or a refused request is an error."""

import os
import signal
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from ..bench import BenchError
from . import programs

CONNECTIONS = 32
TURNS = 3
SCRIPT = Path(__file__).with_name("wrk.lua")
LONGEST_SECONDS = 3600


@dataclass(frozen=True)
class Run:
    requests: int
    seconds: float

    @property
    def rate(self) -> float:
        return self.requests / self.seconds


@dataclass(frozen=True)
class ById:
    """A request for each line of a file."""

    url: str
    ids: Path
    prefix: str
    suffix: str = ""
    escape: str = "%"

    def for_seconds(self, seconds: int, turn: int) -> Run:
        """Each turn starts at another place in the file."""
        return self._run(seconds, turn / TURNS, 0)

    def distinct(self, requests: int) -> Run:
        return self._run(LONGEST_SECONDS, 0, requests)

    def _run(self, seconds: int, start: float, limit: int) -> Run:
        # One thread, so that no two connections are at the same id.
        return _run(self.url, seconds, 1, str(self.ids), self.prefix, self.suffix, self.escape, str(start), str(limit))


def repeated(url: str, seconds: int) -> Run:
    return _run(url, seconds, min(CONNECTIONS, max(1, (os.cpu_count() or 1) // 2)))


def in_turns(
    lotka: Callable[[int, int], Run], baseline: Callable[[int, int], Run], seconds: float
) -> tuple[list[float], list[float]]:
    """The rates of two sides, which are given the seconds and the number of a turn. Each first warms up."""
    for side in (lotka, baseline):
        side(1, TURNS - 1)
    length = ceil(seconds / TURNS)
    pairs = [(lotka(length, turn).rate, baseline(length, turn).rate) for turn in range(TURNS)]
    return [ours for ours, _ in pairs], [theirs for _, theirs in pairs]


def _run(url: str, seconds: int, threads: int, *arguments: str) -> Run:
    options = [f"-t{threads}", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout=15s", f"--script={SCRIPT}"]
    command = [programs.find("wrk"), *options, url, "--", *arguments]
    lines = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            for line in process.stdout or []:
                lines.append(line)
                if line == "enough\n":
                    # wrk would sleep out its duration, though its thread has stopped.
                    process.send_signal(signal.SIGINT)
        finally:
            process.kill()
    if not lines or not lines[-1].startswith("result "):
        raise BenchError(f"wrk gave no result:\n{''.join(lines)}")
    requests, microseconds, refused, broken = map(int, lines[-1].split()[1:])
    if refused or broken or not requests:
        raise BenchError(f"{url} gave {requests} answers, {refused} of them not 200, and {broken} socket errors")
    return Run(requests, microseconds / 1e6)
