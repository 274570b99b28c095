"""The folder that the job fills. Its summary says `finished` only once all else is there."""

import json
from typing import Any

from pyspark.sql import DataFrame, SparkSession

from .settings import Definitions, JobError
from .storage import Storage, literal

# `lotka load` takes the first four.
LOADED = ["cells", "distributions", "authors", "works"]
BAD_LINES = "bad-lines"
SCRATCH = "scratch"


class Result:
    def __init__(self, spark: SparkSession, storage: Storage, definitions: Definitions, out: str) -> None:
        self._spark, self._storage, self._format = spark, storage, definitions.format
        self.folder = storage.absolute(out)
        self._summary = f"{self.folder}/{definitions.summary_file}"

    def begin(self) -> None:
        """Takes the place only of a result that was never finished."""
        found = self._storage.entry(self.folder)
        if self._storage.entry(self._summary):
            if self._is_finished():
                raise JobError(f"{self.folder} already holds a result; delete it, or give another --out")
        elif found and (not found.is_folder or self._storage.entries(self.folder)):
            raise JobError(f"{self.folder} is not an empty folder; give another --out")
        self._write_summary({"finished": False})
        for name in [*LOADED, BAD_LINES, SCRATCH]:
            self._storage.remove(f"{self.folder}/{name}")

    def _is_finished(self) -> bool:
        try:
            return json.loads(self._storage.read(self._summary)).get("finished") is True
        except ValueError:
            # The job was killed while it wrote that.
            return False

    def stash(self, name: str, table: DataFrame) -> DataFrame:
        """The same rows from files, which outlast an executor, so that nothing before them is worked out again."""
        path = f"{self.folder}/{SCRATCH}/{name}"
        table.write.parquet(path)
        return self._spark.read.schema(table.schema).parquet(literal(path))

    def write(self, name: str, table: DataFrame) -> None:
        table.write.json(f"{self.folder}/{name}", compression="gzip")

    def clear_scratch(self) -> None:
        self._storage.remove(f"{self.folder}/{SCRATCH}")

    def finish(self, summary: dict[str, Any]) -> None:
        files = {name: size for folder in LOADED for name, size in self._files(folder).items()}
        self._write_summary({"finished": True, **summary, "files": files})

    def _files(self, folder: str) -> dict[str, int]:
        files = {}
        for entry in self._storage.entries(f"{self.folder}/{folder}"):
            name = f"{folder}/{entry.name}"
            files.update(self._files(name) if entry.is_folder else {name: entry.size})
        return files

    def _write_summary(self, summary: dict[str, Any]) -> None:
        self._storage.write(self._summary, json.dumps({"format": self._format, **summary}, indent=2) + "\n")
