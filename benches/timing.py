"""Wall-clock timing, in seconds."""

import time
from collections.abc import Callable
from math import ceil
from typing import TypeVar

T = TypeVar("T")


def timed(action: Callable[[], T]) -> tuple[float, T]:
    start = time.perf_counter()
    result = action()
    return time.perf_counter() - start, result


def once(action: Callable[[], object]) -> float:
    return timed(action)[0]


def repeat(action: Callable[[], object], *, warm_up: int, times: int) -> list[float]:
    for _ in range(warm_up):
        action()
    return [once(action) for _ in range(times)]


def capped(action: Callable[[], object], seconds: float) -> list[float]:
    """Repeats for about that long. The first run is a warm-up, unless it alone takes the time."""
    first = once(action)
    if first >= seconds:
        return [first]
    deadline = time.monotonic() + seconds - first
    timings = [once(action)]
    while time.monotonic() + timings[-1] < deadline:
        timings.append(once(action))
    return timings


def p99(timings: list[float]) -> float:
    return sorted(timings)[ceil(0.99 * len(timings)) - 1]
