"""Finds what kind of snapshot a path holds."""

import re
from dataclasses import replace

from .classic import LINKS, Classic, tables_among
from .inspire import Inspire
from .openalex import OpenAlex
from .partitions import PARTITION, Parts, is_part, parts_in
from .settings import JobError
from .snapshot import Job, Snapshot
from .storage import Entry, literal

DEEPEST = 6
LINES_TO_TELL_BY = 20
READ = "OpenAlex's works/ or a folder above it, a folder with the classic tables, or INSPIRE's dump"


def find(job: Job) -> Snapshot:
    start = job.storage.entry(job.settings.snapshot)
    if not start:
        raise JobError(f"there is nothing at {job.storage.absolute(job.settings.snapshot)}")
    snapshot = _in_folder(job, start) if start.is_folder else _of_records(job, Parts([start], None, None, {}))
    if job.settings.chosen and not isinstance(snapshot, OpenAlex):
        raise JobError(
            "only OpenAlex's works have organisations and countries; leave out --with-organization and --with-country"
        )
    return snapshot


def _in_folder(job: Job, folder: Entry) -> Snapshot:
    entries = job.storage.entries(folder.path)
    if "article" in (tables := tables_among(job, entries)):
        if "authorship" not in tables:
            raise JobError(f"{folder.path} has no table of authorships, such as authorship.csv")
        if job.settings.counts_references and LINKS not in tables:
            raise JobError(f"{folder.path} has no citations.csv to count references from; leave out --citations")
        return Classic(job, tables, any(entry.name == job.definitions.synthetic_file for entry in entries))
    if not any(entry.name.startswith(PARTITION) for entry in entries):
        folder = _works_below(job, entries) or folder
    return _of_records(job, parts_in(job.storage, folder.path))


def _works_below(job: Job, entries: list[Entry]) -> Entry | None:
    """The nearest folder called works that is in no result. Of OpenAlex's two formats of them, one will do."""
    for _ in range(DEEPEST):
        folders = [one for one in entries if one.is_folder and not one.name.startswith((PARTITION, "legacy-data"))]
        folders = [one for one in folders if not job.storage.entry(f"{one.path}/{job.definitions.summary_file}")]
        found = [one for one in folders if one.name == "works"]
        paths = {one.path for one in found}
        found = [one for one in found if re.sub("/parquet/works$", "/jsonl/works", one.path) not in paths - {one.path}]
        if len(found) > 1:
            raise JobError(f"{found[0].path} and {found[1].path} both hold works; name one of them")
        if found:
            return found[0]
        entries = [entry for one in folders for entry in job.storage.entries(one.path)]
    return None


def _of_records(job: Job, parts: Parts) -> Snapshot:
    files = [file for file in parts.files if is_part(file)]
    for file in [file for file in files if _is_json_list(job, file)]:
        print(f"Passing over {file.path}, which is one JSON list and not a work on each line.", flush=True)
        files.remove(file)
    if not files:
        raise JobError(f"found no works in {job.settings.snapshot}; give {READ}")
    if len({file.name.endswith(".parquet") for file in files}) > 1:
        raise JobError(f"{job.settings.snapshot} mixes Parquet and JSON Lines; move one kind away")
    if not files[0].name.endswith(".parquet") and files[0].size > 0:
        lines = job.spark.read.text(literal(files[0].path)).take(LINES_TO_TELL_BY)
        if any(re.search(r'"recid"\s*:', line.value) for line in lines):
            return Inspire(job, files)
    return OpenAlex(job, replace(parts, files=files))


def _is_json_list(job: Job, file: Entry) -> bool:
    """As a registry of organisations is, which may lie beside the works."""
    return file.name.endswith(".json") and file.size > 0 and job.storage.byte(file, 0) == b"["
