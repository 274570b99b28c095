"""Wall-clock timing, in seconds."""

import time
from collections.abc import Callable


def once(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def repeat(action: Callable[[], object], *, warm_up: int, times: int) -> list[float]:
    for _ in range(warm_up):
        action()
    return [once(action) for _ in range(times)]
