"""The arXiv and OpenAlex readers against Python's `json`, and the loader's memory."""

import json
import re
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from . import json_lines, timing
from .bench import Bench, BenchError
from .report import FasterBy, Measured, Memory, Row
from .server import Server, scratch_server

TARGET = FasterBy(3)
MEMORY_TARGET = 10**9
BASELINE = "`json.loads` of each line"
# Each is about 300 MB at the most.
TIMED = [("arXiv", json_lines.arxiv, 200_000), ("OpenAlex", json_lines.openalex, 25_000)]
RARE_CATEGORY = "bench.XX"


def measure(bench: Bench) -> Iterator[Row]:
    print("Timing the JSON readers", file=sys.stderr)
    path, kept = bench.scratch / "timed.jsonl", bench.scratch / "kept.jsonl"
    kept.write_text(json.dumps(json_lines.arxiv(0, Random(1)) | {"categories": RARE_CATEGORY}))
    with scratch_server(bench) as server:
        for source, make, most in TIMED:
            count = min(most, bench.records)
            json_lines.write(path, make, count)
            pairs = [(_read(server, path, kept, count), timing.once(partial(_loads, path))) for _ in range(bench.loads)]
            name = f"Reading {count:,} {source} lines"
            yield Measured(name, BASELINE, TARGET, [lotka for lotka, _ in pairs], [python for _, python in pairs])
    path.unlink()


def measure_memory(bench: Bench) -> Iterator[Row]:
    print("Measuring the loader's memory", file=sys.stderr)
    path = bench.scratch / "large.jsonl"
    json_lines.write(path, json_lines.arxiv, bench.records)
    with scratch_server(bench) as server:
        peak = server.peak_memory("load", path)
        server.wait_until_loaded()
        if server.articles() != bench.records:
            raise BenchError(f"{bench.records} records made {server.articles()} articles")
    path.unlink()
    yield Memory(f"Peak memory of `lotka load`, {bench.records:,} arXiv records", MEMORY_TARGET, peak)


def _read(server: Server, path: Path, kept: Path, count: int) -> float:
    """Each record is read in full before the filter drops it, so the reader never waits for PostgreSQL."""
    log = server.log_of("load", path, kept, "--category", RARE_CATEGORY, "--dry-run")
    logged = re.search(rf'file="{re.escape(str(path))}" records={count} seconds=(\S+)', log)
    if logged is None:
        raise BenchError(f"the load did not log reading {count} records:\n{log}")
    return float(logged[1])


def _loads(path: Path) -> None:
    with path.open(encoding="utf-8") as lines:
        for line in lines:
            json.loads(line)
