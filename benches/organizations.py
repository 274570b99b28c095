"""What matching addresses to a registry adds to a load of works that state no institution."""

import json
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from . import timed_load
from .bench import Bench, BenchError
from .queries.corpus import OPENALEX, REGISTRY, Corpus
from .report import Judged, Measured, Memory, Repeated, Row, Steps, Within
from .server import Server, scratch_server

ROWS = ["matching", "without-registry"]
STAGES = ("storing the registry", "matching addresses", "grouping organisations")
REGISTRY_FILE = "synthetic-ror.json"
TARGET = Within(0.2)
MORE_MEMORY = 500 * 10**6
SCORED_WORKS = 2000


def measure(bench: Bench) -> Iterator[Row]:
    for works in bench.queries.works:
        corpus = Corpus(bench, OPENALEX, works)
        corpus.load_unless_kept()
        name = f"{corpus} with a registry of {REGISTRY:,}"
        if "matching" in bench.queries.rows:
            yield from _matching(name, corpus)
        if "without-registry" in bench.queries.rows:
            yield from _beside_no_registry(name, corpus)


def _matching(name: str, corpus: Corpus) -> Iterator[Row]:
    load = corpus.load
    if lacking := [stage for stage in STAGES if stage not in load.steps]:
        raise BenchError(f"the load logged no stage {lacking[0]!r}")
    seconds = load.steps[f"reading {REGISTRY_FILE}"] + sum(load.steps[stage] for stage in STAGES)
    yield Measured(f"Organisations in a load of {name}", "The rest of it", TARGET, [seconds], [load.seconds - seconds])
    with corpus.serve() as server:
        yield _score(f"Authors' organisations in {name}", server, corpus)
    yield Steps(f"The load of {name}", load.seconds, load.steps)


def _beside_no_registry(name: str, corpus: Corpus) -> Iterator[Row]:
    print(f"Loading {corpus} without the registry", file=sys.stderr)
    with scratch_server(corpus.bench) as server:
        bare = timed_load.run(server, _works(corpus))
    yield Repeated(f"The load of {name}", "Without the registry", None, [corpus.load.seconds], [bare.seconds])
    peak = f"Its peak memory ({bare.peak_memory / 1e6:,.0f} MB without the registry)"
    yield Memory(peak, bare.peak_memory + MORE_MEMORY, corpus.load.peak_memory)
    yield Steps(f"The load of {corpus} without the registry", bare.seconds, bare.steps)


def _works(corpus: Corpus) -> Path:
    return corpus.generated() / "works.jsonl"


def _score(name: str, server: Server, corpus: Corpus) -> Judged:
    """On works at even steps through the file, against what the generator meant. Only ROR ids count as found.

    Some addresses name the parent too, which is neither right nor wrong.
    """
    right = found = meant = 0
    parents = dict(_parents(corpus.generated() / REGISTRY_FILE))
    with _works(corpus).open(encoding="utf-8") as lines:
        for work in map(json.loads, islice(lines, 0, None, max(1, corpus.articles // SCORED_WORKS))):
            served = server.json(f"/v1/articles/openalex:{work['id'].rpartition('/')[2]}")
            # It may have been merged with another work of the same title.
            if len(served["authors"]) != len(work["authorships"]):
                continue
            for author, authorship in zip(served["authors"], work["authorships"], strict=True):
                ours = {one["id"] for one in author["organizations"] if one["id"].startswith("ror:")}
                truth = {_id(one["synthetic_ror"]) for one in authorship["affiliations"] if "synthetic_ror" in one}
                ours -= {parents.get(one) for one in truth} - truth
                right, found, meant = right + len(ours & truth), found + len(ours), meant + len(truth)
    if not found:
        raise BenchError("no author has an organisation of the registry")
    return Judged(name, f"P {right / found:.3f}, R {right / meant:.3f} (of {meant:,})")


def _parents(registry: Path) -> Iterator[tuple[str, str]]:
    """Line by line, since this process's size would count in the next load's peak."""
    with registry.open(encoding="utf-8") as lines:
        for record in (json.loads(line.rstrip(",\n")) for line in lines if '"parent"' in line):
            yield from (
                (_id(record["id"]), _id(one["id"])) for one in record["relationships"] if one["type"] == "parent"
            )


def _id(url: str) -> str:
    return url.replace("https://ror.org/", "ror:")
