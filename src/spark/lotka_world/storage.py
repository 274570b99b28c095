"""Folders and small files, on any file system that Spark has."""

import re
import time
from dataclasses import dataclass
from typing import Any

from pyspark.sql import SparkSession


@dataclass(frozen=True)
class Entry:
    path: str
    name: str
    is_folder: bool
    size: int
    # Of its last change, as 2026-06-01.
    day: str


def literal(path: str) -> str:
    """Spark's readers take a path for a pattern."""
    return re.sub(r"([\\*?\[\]{}])", r"\\\1", path)


class Storage:
    def __init__(self, spark: SparkSession) -> None:
        # PySpark has no file API of its own, so this is Hadoop's.
        self._java: Any = spark._jvm
        self._configuration: Any = spark._jsc.hadoopConfiguration()

    def _open(self, path: str) -> tuple[Any, Any]:
        location = self._java.org.apache.hadoop.fs.Path(path)
        system = location.getFileSystem(self._configuration)
        return system, system.makeQualified(location)

    def absolute(self, path: str) -> str:
        return str(self._open(path)[1].toString())

    def entry(self, path: str) -> Entry | None:
        system, location = self._open(path)
        return _entry(system.getFileStatus(location)) if system.exists(location) else None

    def entries(self, folder: str) -> list[Entry]:
        """By name, without the hidden ones."""
        system, location = self._open(folder)
        found = map(_entry, system.listStatus(location))
        return sorted((one for one in found if not one.name.startswith((".", "_", "~$"))), key=lambda one: one.name)

    def read(self, path: str) -> str:
        system, location = self._open(path)
        stream = system.open(location)
        try:
            return bytes(stream.readAllBytes()).decode("utf-8-sig")
        finally:
            stream.close()

    def byte(self, file: Entry, at: int) -> bytes:
        system, location = self._open(file.path)
        stream = system.open(location)
        try:
            stream.seek(at)
            return bytes([stream.read()])
        finally:
            stream.close()

    def write(self, path: str, text: str) -> None:
        system, location = self._open(path)
        stream = system.create(location, True)
        try:
            stream.write(bytearray(text.encode()))
        finally:
            stream.close()

    def remove(self, path: str) -> None:
        system, location = self._open(path)
        system.delete(location, True)


def _entry(status: Any) -> Entry:
    path = str(status.getPath().toString())
    day = time.strftime("%Y-%m-%d", time.gmtime(status.getModificationTime() / 1000))
    return Entry(path, path.rpartition("/")[2], status.isDirectory(), status.getLen(), day)
