"""Keeps large things out of this process, since a loader's peak memory is at least that of its parent."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def in_child(work: Callable[..., T], *paths: Path) -> T:
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(work, *paths).result()
