"""The same job in DuckDB, which must find the same authors."""

import gzip
import json
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..bench import Bench, BenchError
from ..child import in_child
from ..report import Growth, Judged, Row
from .jobs import PERCENT, Job


def beside_duckdb(bench: Bench, job: Job) -> Iterator[Row]:
    with TemporaryDirectory(dir=bench.scratch) as name:
        out = Path(name)
        seconds = in_child(_run, job.snapshot.folder, out)
        ours, theirs = _authors(job.result.glob("authors/*.gz")), _authors([out / "authors.json.gz"])
        works = sum(1 for _ in _lines(out.glob("works/*")))
    if differing := sorted(author for author in ours | theirs if ours.get(author) != theirs.get(author)):
        raise BenchError(
            f"DuckDB took {seconds:,.1f} s, but differs on {len(differing):,} of {len(ours):,} top authors: "
            f"the job has {ours.get(differing[0])}, and DuckDB {theirs.get(differing[0])}"
        )
    if works != job.summary["kept_works"]:
        raise BenchError(f"DuckDB took {seconds:,.1f} s, but kept {works:,} works, not {job.summary['kept_works']:,}")
    baseline = "DuckDB, with all the cores and memory, and no rules for bad or odd records"
    yield Growth(f"The job on {job.snapshot}", baseline, "s", job.seconds, seconds)
    yield Judged("DuckDB's result", f"the same {len(ours):,} top authors in every figure, and {works:,} works too")


def _run(snapshot: Path, out: Path) -> float:
    # Not at the top: it would enlarge this process in every part, and so the peak memory of the loaders.
    import duckdb

    start = time.perf_counter()
    with duckdb.connect(config={"temp_directory": str(out / "spilled")}) as database:
        database.execute("SET enable_progress_bar = false")
        for name, value in {"parts": f"{snapshot}/*/*.gz", "out": str(out), "percent": PERCENT}.items():
            database.execute(f"SET VARIABLE {name} = ?", [value])
        database.execute(Path(__file__).with_suffix(".sql").read_text())
        return time.perf_counter() - start


def _authors(files: Iterable[Path]) -> dict[str, dict[str, Any]]:
    """Without nulls, which Spark does not write."""
    rows = map(json.loads, _lines(files))
    return {row["source_id"]: {key: value for key, value in row.items() if value is not None} for row in rows}


def _lines(files: Iterable[Path]) -> Iterator[bytes]:
    for path in files:
        with gzip.open(path) as file:
            yield from file
