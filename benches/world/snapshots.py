"""Generated works, laid out as OpenAlex's snapshot is."""

import gzip
import json
import os
import shutil
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from itertools import islice
from math import ceil
from pathlib import Path

from .. import generator
from ..bench import Bench, BenchError

WORKS_IN_A_PART = 37_500
LINKS_PER_WORK = 5
FIRST_DAY = date(2026, 1, 1)
CHUNK = 1 << 22


@dataclass(frozen=True)
class Snapshot:
    works: int
    # It holds works/, and a folder for each job on them.
    home: Path

    def __str__(self) -> str:
        return f"{self.works:,} works"

    @property
    def folder(self) -> Path:
        return self.home / "works"

    @property
    def size(self) -> int:
        return sum(part.stat().st_size for part in self.folder.glob("*/*.gz"))


@dataclass(frozen=True)
class _Part:
    name: str
    start: int
    end: int
    works: int


def make_unless_kept(bench: Bench, works: int) -> Snapshot:
    snapshot = Snapshot(works, (bench.world.keep or bench.scratch).resolve() / f"{works}-snapshot")
    if snapshot.folder.exists():
        return snapshot
    print(f"Generating a snapshot of {snapshot}", file=sys.stderr)
    shutil.rmtree(snapshot.home, ignore_errors=True)
    generated, unfinished = snapshot.home / "generated", snapshot.home / "unfinished"
    unfinished.mkdir(parents=True)
    try:
        generator.write(bench, works, LINKS_PER_WORK * works, generated, "--format=openalex")
        text = generated / "works.jsonl"
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            listed = list(pool.map(partial(_compress, text, unfinished), _parts(text, works)))
    finally:
        shutil.rmtree(generated, ignore_errors=True)
    (unfinished / "manifest.json").write_text(json.dumps({"files": listed}))
    unfinished.rename(snapshot.folder)
    # Or the disk would still be writing them during the first job.
    os.sync()
    return snapshot


def _parts(text: Path, works: int) -> Iterator[_Part]:
    """An even number, of as many works each, so that two executors can share them."""
    count, start = 2 * ceil(works / WORKS_IN_A_PART / 2), 0
    with text.open("rb", buffering=CHUNK) as file:
        for number in range(count):
            wanted = works * (number + 1) // count - works * number // count
            lengths = list(map(len, islice(file, wanted)))
            if len(lengths) < wanted:
                raise BenchError(f"{text} has fewer than {works:,} lines")
            end = start + sum(lengths)
            yield _Part(f"updated_date={FIRST_DAY + timedelta(number)}/part_0000.gz", start, end, wanted)
            start = end


def _compress(text: Path, folder: Path, part: _Part) -> dict[str, object]:
    """Gives the part's entry in the manifest."""
    path = folder / part.name
    path.parent.mkdir()
    with text.open("rb") as source, gzip.open(path, "wb", compresslevel=1) as packed:
        source.seek(part.start)
        for at in range(part.start, part.end, CHUNK):
            packed.write(source.read(min(CHUNK, part.end - at)))
    return {"url": f"works/{part.name}", "meta": {"content_length": path.stat().st_size, "record_count": part.works}}
