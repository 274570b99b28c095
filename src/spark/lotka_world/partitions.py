"""The parts of OpenAlex's works/, as its manifest lists them."""

import json
from dataclasses import dataclass

from .settings import JobError
from .storage import Entry, Storage

PARTITION = "updated_date="
ENDINGS = (".gz", ".zst", ".bz2", ".json", ".jsonl", ".ndjson", ".parquet")
MANIFESTS = ("manifest.json", "manifest")
DELETIONS = ("deleted_ids.csv.gz", "deleted_ids.csv")


@dataclass(frozen=True)
class Parts:
    files: list[Entry]
    deletions: Entry | None
    date: str | None
    # What the manifest says of each, by its partition and name.
    lines: dict[str, int]


def is_part(entry: Entry) -> bool:
    return not entry.is_folder and entry.name.endswith(ENDINGS) and entry.name not in MANIFESTS + DELETIONS


def parts_in(storage: Storage, folder: str) -> Parts:
    entries = {entry.name: entry for entry in storage.entries(folder)}
    partitions = [entry for entry in entries.values() if entry.is_folder and entry.name.startswith(PARTITION)]
    within = [file for partition in partitions for file in storage.entries(partition.path)]
    files = {_short(file.path): file for file in [*entries.values(), *within] if is_part(file)}
    manifest, deletions = (next(filter(None, map(entries.get, names)), None) for names in (MANIFESTS, DELETIONS))
    date, lines = None, {}
    if manifest:
        date, listed = _read(storage, manifest)
        for name, meta in listed.items():
            if name not in files:
                raise JobError(f"{folder} lacks {name}, which its manifest lists; finish the download")
            if files[name].size != (size := meta.get("content_length", files[name].size)):
                raise JobError(
                    f"{files[name].path} has {files[name].size:,} bytes, and the manifest says {size:,}; "
                    "download it again"
                )
        if len(files) > len(listed):
            print(f"Passing over {len(files) - len(listed):,} parts that the manifest does not list.", flush=True)
        files = {name: files[name] for name in listed}
        lines = {name: meta["record_count"] for name, meta in listed.items() if "record_count" in meta}
    days = [name.removeprefix(PARTITION)[:10] for name in files if name.startswith(PARTITION)]
    return Parts(list(files.values()), deletions, date or max(days, default=None), lines)


def _read(storage: Storage, manifest: Entry) -> tuple[str | None, dict[str, dict[str, int]]]:
    try:
        said = json.loads(storage.read(manifest.path))
        # They were `entries` until 2026.
        listed = said["files"] if "files" in said else said["entries"]
        return said.get("date"), {_short(one["url"]): dict(one.get("meta", {})) for one in listed}
    except (ValueError, KeyError, TypeError) as error:
        raise JobError(f"{manifest.path} is damaged, or is no manifest of works; download it again") from error


def _short(path: str) -> str:
    return "/".join(path.split("/")[-2:])
