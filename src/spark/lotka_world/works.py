"""From the lines of a snapshot to the works that count, each once and with its citations."""

from collections import Counter
from dataclasses import dataclass

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as f

from .result import BAD_LINES
from .settings import JobError
from .snapshot import Snapshot

REASONS = ["xpac", "paratext", "deleted", "superseded"]
CARRIED = ["work", "version", "left_out", "year", "genre", "reported", "chosen", "is_synthetic"]
OF_SOME_SOURCES = ["cites", "cited_by", "dois"]


@dataclass(frozen=True)
class Works:
    # work, part, version, year, genre, journal, categories, authors, chosen, reported, citations and has_count.
    rows: DataFrame
    count: int
    left_out: dict[str, int]
    # How they were counted, which is from references if no work reports any.
    citations: str
    is_synthetic: bool


def report_bad_lines(snapshot: Snapshot, lines: DataFrame) -> int:
    of_files: Counter[str] = Counter()
    faults: dict[str, Counter[str]] = {}
    for file, fault, count in lines.groupBy("file", "fault").count().collect():
        of_files[file] += count
        if fault:
            faults.setdefault(fault, Counter())[file] = count
    snapshot.check_lines(of_files)
    for fault, files in sorted(faults.items()):
        others = f" and {len(files) - 1:,} more files" if len(files) > 1 else ""
        print(f"Bad lines: {files.total():,} in {min(files)}{others}. Each {fault}.", flush=True)
    if faults:
        snapshot.job.result.write(BAD_LINES, lines.where(f.col("fault").isNotNull()).select("file", "fault", "text"))
        print(f"They are left out, and listed in {snapshot.job.result.folder}/{BAD_LINES}.", flush=True)
    return sum(files.total() for files in faults.values())


def select(snapshot: Snapshot, lines: DataFrame) -> Works:
    job = snapshot.job
    rows = job.result.stash("works", _with_reasons(snapshot, lines))
    left_out = dict.fromkeys(REASONS, 0)
    count, with_counts, is_synthetic = 0, 0, False
    for tally in rows.groupBy("left_out").agg(f.count("*"), f.count("reported"), f.max("is_synthetic")).collect():
        if tally.left_out:
            left_out[tally.left_out] = tally[1]
        else:
            count, with_counts, is_synthetic = tally[1], tally[2], bool(tally[3])
    if not count:
        raise JobError(f"found no work that counts in {job.settings.snapshot}; it must have one on each line")

    rows = rows.where(f.col("left_out").isNull())
    links, counted = snapshot.links(rows), job.settings.citations
    if links is not None and counted == "reported" and not with_counts:
        counted = "references"
    if counted != "reported":
        rows = rows.withColumn("reported", f.lit(None).cast("int"))
    rows = rows.withColumn("has_count", f.col("reported").isNotNull() | (counted != "reported")).drop(*OF_SOME_SOURCES)
    if links is None:
        if with_counts < count:
            print(f"Works with no count of citations: {count - with_counts:,}. They are taken as uncited.", flush=True)
        rows = rows.withColumn("citations", f.coalesce("reported", f.lit(0)))
    else:
        rows = job.result.stash("cited", _with_citations(rows, links, counted == "references_without_self"))
    return Works(rows, count, left_out, counted, is_synthetic)


def _with_reasons(snapshot: Snapshot, lines: DataFrame) -> DataFrame:
    """Names and titles stay behind, so that they are never shuffled."""
    rows = lines.where(f.col("fault").isNull()).select(
        *CARRIED,
        *(name for name in OF_SOME_SOURCES if name in lines.columns),
        f.xxhash64("file").alias("part"),
        f.col("journal.id").alias("journal"),
        f.col("categories.id").alias("categories"),
        f.array_distinct("byline.id").alias("authors"),
    )
    is_deleted = f.lit(False)
    if (deleted := snapshot.deleted()) is not None:
        rows, is_deleted = rows.join(deleted.withColumn("is_deleted", f.lit(True)), "work", "left"), f.col("is_deleted")
    # The hash makes the order total, so that a task that is run again chooses the same.
    order = [f.desc("version"), f.desc("reported"), f.xxhash64(*rows.columns)]
    is_old = f.row_number().over(Window.partitionBy("work").orderBy(*order)) > 1
    reason = f.when(is_old, "superseded").when(is_deleted, "deleted").otherwise(f.col("left_out"))
    return rows.withColumn("left_out", reason).drop("is_deleted")


def _with_citations(rows: DataFrame, links: DataFrame, without_self: bool) -> DataFrame:
    """Links stand in for a count that is not reported."""
    if without_self:
        cited = rows.select(f.col("work").alias("cited"), "authors")
        is_self = f.col("is_marked") | f.coalesce(f.arrays_overlap("authors", "citing_authors"), f.lit(False))
        links = links.join(cited, "cited").where(~is_self)
    counts = links.groupBy(f.col("cited").alias("work")).agg(f.count("*").cast("int").alias("links"))
    rows = rows.join(counts, "work", "left")
    return rows.withColumn("citations", f.coalesce("reported", "links", f.lit(0))).drop("links")
