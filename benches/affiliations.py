"""How well addresses become organisations: against labelled ROR ids, and against Web of Science's unified names."""

import gzip
import json
import re
import sys
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from . import name_works
from .bench import Bench, BenchError
from .json_lines import Record
from .report import Judged, Row
from .server import Server, scratch_server

LEAST_PRECISION, LEAST_F1 = 0.92, 0.90
LARGEST = 50
SYSTEM = re.compile(r"\b(system|domain)\b", re.IGNORECASE)

# The articles of each organisation or name, by an identifier of each.
Articles = dict[str, set[str]]


def measure(bench: Bench) -> Iterator[Row]:
    options = bench.affiliations
    if options.registry:
        known = _ids_in(options.registry)
        for path in options.labelled:
            yield _score_labelled(bench, options.registry, known, path)
    if options.unified:
        yield from _compare_unified(bench, options.unified)


def _score_labelled(bench: Bench, registry: Path, known: set[str], path: Path) -> Row:
    """Over pairs of an address and an id. A label that the registry lacks is dropped."""
    print(f"Matching the addresses of {path.name}", file=sys.stderr)
    labels = list(_labels(path))
    works = [_work(number, [address]) for number, (address, _) in enumerate(labels, 1)]
    true = {
        (name_works.identifier(work), id) for work, (_, ids) in zip(works, labels, strict=True) for id in ids & known
    }
    if not true:
        raise BenchError(f"{path} has no label that {registry} has")
    served = _load_works(bench, works, registry)
    found = {(article, id) for id, articles in served.items() if id.startswith("ror:") for article in articles}
    precision, recall = len(found & true) / max(len(found), 1), len(found & true) / len(true)
    f1 = 2 * len(found & true) / (len(found) + len(true))
    return Judged(
        f"`{path.name}`: {len(labels):,} addresses, {len(known):,} records",
        f"P {precision:.3f}, R {recall:.3f}, F1 {f1:.3f}",
        f"F1 {LEAST_F1:.2f} at precision {LEAST_PRECISION:.2f}",
        missed=precision < LEAST_PRECISION or f1 < LEAST_F1,
    )


def _compare_unified(bench: Bench, paths: list[Path]) -> Iterator[Row]:
    print("Comparing with Web of Science's unified names", file=sys.stderr)
    with scratch_server(bench) as server:
        server.command("load", *paths)
        server.wait_until_loaded()
        with server.warehouse() as warehouse:
            rows = warehouse.execute(
                "SELECT DISTINCT ON (article) id, body FROM lotka.records JOIN lotka.record_bodies ON record = key"
                " WHERE body::jsonb ? 'unified_organizations' ORDER BY article, id"
            )
            records = {str(id): json.loads(body) for id, body in rows}
        served = _served(server, set(records))
    if not records:
        raise BenchError("--unified: no record of these files has unified names (C3)")
    unified: Articles = defaultdict(set)
    for id, record in records.items():
        for name in record["unified_organizations"]:
            unified[name.upper()].add(id)
    name = f"{len(records):,} articles of Web of Science"
    yield _agreement(name, unified, served)
    works = [_work(number, record.get("affiliations", [])) for number, record in enumerate(records.values(), 1)]
    own = {name_works.identifier(work): id for work, id in zip(works, records, strict=True)}
    hidden = {id: {own[article] for article in articles} for id, articles in _load_works(bench, works).items()}
    yield _agreement(f"{name}, with C3 hidden", unified, hidden)


def _agreement(name: str, unified: Articles, served: Articles) -> Row:
    """Each unified name is compared with the organisation whose articles are most like its own."""
    largest = sorted((one for one in unified if not SYSTEM.search(one)), key=lambda one: (-len(unified[one]), one))
    largest = largest[:LARGEST]
    close = 0
    for one in largest:
        own = unified[one]
        _, count = max(((len(own & other) / len(own | other), len(other)) for other in served.values()), default=(0, 0))
        if abs(count - len(own)) <= max(1, len(own) / 10):
            close += 1
        else:
            print(f"{name}: {one} has {len(own)} articles, and the nearest organisation {count}", file=sys.stderr)
    return Judged(name, f"{close} of the {len(largest)} largest unified names within a tenth or one article")


def _work(number: int, addresses: list[str]) -> Record:
    work = name_works.work(number, f"Address {number}", None, None, ["Orla Venn"])
    work["authorships"][0]["raw_affiliation_strings"] = addresses
    return work


def _load_works(bench: Bench, works: list[Record], *others: Path) -> Articles:
    path = bench.scratch / "addresses.jsonl"
    name_works.write(path, works)
    with scratch_server(bench) as server:
        server.command("load", *others, path)
        server.wait_until_loaded()
        return _served(server, set(map(name_works.identifier, works)))


def _served(server: Server, wanted: set[str]) -> Articles:
    served: Articles = defaultdict(set)
    for article in server.each_article():
        for organization in article["organizations"]:
            served[organization["id"]] |= wanted.intersection(article["identifiers"])
    return served


def _labels(path: Path) -> Iterator[tuple[str, set[str]]]:
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    label = json.loads(line)
                    yield str(label["affiliation"]), _short(label["ror_ids"])
            except (AttributeError, KeyError, TypeError, ValueError) as error:
                raise BenchError(f"{path}, line {number}: not a labelled address ({error!r})") from error


def _ids_in(registry: Path) -> set[str]:
    try:
        if zipfile.is_zipfile(registry):
            with zipfile.ZipFile(registry) as archive:
                text = archive.read(max(name for name in archive.namelist() if name.endswith(".json")))
        else:
            text = gzip.decompress(registry.read_bytes()) if registry.suffix == ".gz" else registry.read_bytes()
        return _short(record["id"] for record in json.loads(text))
    except (KeyError, TypeError, ValueError) as error:
        raise BenchError(f"{registry} is not a ROR dump ({error!r})") from error


def _short(urls: Iterable[str]) -> set[str]:
    return {f"ror:{url.rpartition('/')[2]}" for url in urls}
