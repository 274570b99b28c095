"""What the job needs of any kind of snapshot."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as f

from .kept import Kept
from .result import Result
from .settings import Definitions, Settings
from .storage import Entry, Storage

# Of a bad line, so much is kept to find it by.
SAMPLE_LENGTH = 200


@dataclass(frozen=True)
class Job:
    spark: SparkSession
    storage: Storage
    settings: Settings
    definitions: Definitions
    result: Result


class Snapshot(ABC):
    # As the summary gives it.
    source: str
    # Makes a `source_id` of an author's id.
    author_prefix: str

    def __init__(self, job: Job, files: list[Entry]) -> None:
        self.job, self.files = job, files
        self.date = max(file.day for file in files)

    @abstractmethod
    def parse(self) -> DataFrame:
        """A row for each line, with these columns and any of the source's own.

        file; fault and text, of a bad line; work, its id; version, by which the highest of one id counts; left_out, a
        reason; year; genre; reported, its count of citations; journal (id, title); categories, each (id, name); byline,
        each (id, name, orcid); chosen, those of `Settings.chosen` that it has; is_synthetic; and perhaps cites and
        cited_by, the ids of other works.
        """

    @abstractmethod
    def links(self, works: DataFrame) -> DataFrame | None:
        """Each link once: cited, citing_authors, and is_marked as a self-citation. None if none are read."""

    @abstractmethod
    def write_works(self, kept: Kept, are_recounted: bool, has_bad_lines: bool) -> None:
        """Writes them into works/, in a form that `lotka load` reads."""

    def deleted(self) -> DataFrame | None:
        """One column: work."""
        return None

    def check_lines(self, lines: dict[str, int]) -> None:  # noqa: B027
        """Is given the number of lines that each file had."""


def file_name() -> Column:
    """With its folder, since every partition has a part_0000."""
    return f.substring_index("_metadata.file_path", "/", -2)


def with_citing_authors(pairs: DataFrame, works: DataFrame) -> DataFrame:
    """Links, from pairs of citing and cited that may repeat. The citing work need not be among the works."""
    distinct = pairs.where(f.col("citing") != f.col("cited")).groupBy("citing", "cited")
    citing = works.select(f.col("work").alias("citing"), f.col("authors").alias("citing_authors"))
    return distinct.agg(f.max("is_marked").alias("is_marked")).join(citing, "citing", "left").drop("citing")
