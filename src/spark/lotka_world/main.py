"""The job's steps, in order."""

import json
import re
import sys
from contextlib import suppress
from functools import reduce
from operator import or_
from typing import Any

from py4j.protocol import Py4JError  # type: ignore[import-untyped]
from pyspark.errors import PySparkException
from pyspark.sql import DataFrame, SparkSession
from pyspark.sql import functions as f

from . import cells, discovery, figures, highlights, works
from .kept import Kept
from .result import Result
from .settings import Definitions, JobError, Settings
from .snapshot import Job, Snapshot
from .storage import Storage

LEAST_SPARK = 4
# Of the snapshot, for each task after a shuffle. Spark joins tasks that turn out small.
BYTES_FOR_A_TASK = 128 << 20
PARTITIONS = "spark.sql.shuffle.partitions"
# A cluster may have these on, and works would then be lost in silence.
LENIENCE = ["spark.sql.files.ignoreCorruptFiles", "spark.sql.files.ignoreMissingFiles"]


def run(settings_json: str, definitions_json: str) -> None:
    settings, definitions = Settings(**json.loads(settings_json)), Definitions(**json.loads(definitions_json))
    spark = SparkSession.builder.appName("lotka world").getOrCreate()
    try:
        if int(spark.version.split(".")[0]) < LEAST_SPARK:
            raise JobError(f"this is Spark {spark.version}, and the job needs {LEAST_SPARK}.0 or later")
        for setting in LENIENCE:
            spark.conf.set(setting, "false")
        storage = Storage(spark)
        result = Result(spark, storage, definitions, settings.out)
        snapshot = discovery.find(Job(spark, storage, settings, definitions, result))
        result.begin()
        try:
            summary = _reduce(snapshot)
        finally:
            with suppress(Py4JError):
                result.clear_scratch()
        result.finish(summary)
    except (JobError, PySparkException, Py4JError) as error:
        sys.exit(f"error: {_explained(error)}")
    finally:
        spark.stop()
    print(_in_words(summary, settings.out), flush=True)


def _reduce(snapshot: Snapshot) -> dict[str, Any]:
    job, size = snapshot.job, sum(file.size for file in snapshot.files)
    if not job.spark.sparkContext.getConf().contains(PARTITIONS):
        job.spark.conf.set(PARTITIONS, str(max(job.spark.sparkContext.defaultParallelism, size // BYTES_FOR_A_TASK)))

    _step(job, f"Reading {len(snapshot.files):,} files of {size / 1e6:,.0f} MB, such as {snapshot.files[0].path}")
    lines = job.result.stash("lines", snapshot.parse())
    bad_lines = works.report_bad_lines(snapshot, lines)
    _step(job, "Choosing the works and counting their citations")
    counted = works.select(snapshot, lines)
    _step(job, "Making the cells")
    job.result.write("cells", cells.of(counted.rows, job.definitions))

    _step(job, "Working out every author's figures")
    authors = job.result.stash("authors", figures.of_authors(counted.rows))
    names = highlights.commonest(lines.select(f.inline("categories")), "id", "name").withColumnRenamed("id", "field")
    distributions = job.result.stash("distributions", figures.distributions(authors).join(names, "field", "left"))
    job.result.write("distributions", distributions)
    # Three rows, of the values that occur.
    overall = distributions.where(f.col("field").isNull()).collect()
    if not overall:
        raise JobError(f"no work in {job.settings.snapshot} has an author with an id")
    is_in = (f.col(r.metric) >= figures.least_in_top(r["values"], r.authors, job.settings.percent) for r in overall)
    top = job.result.stash("top", authors.where(reduce(or_, is_in)))

    _step(job, "Describing the top authors")
    kept = Kept(job.result, counted.rows, top)
    likely = kept.likely_among(lines.where(f.col("fault").isNull())).withColumn("part", f.xxhash64("file"))
    kept_lines = likely.join(kept.works, ["work", "part"], "left_semi").select("byline", "journal")
    source_id = f.concat(f.lit(snapshot.author_prefix), "author")
    described = highlights.of(top, kept.works, job.result.stash("kept-lines", kept_lines))
    job.result.write("authors", described.withColumn("source_id", source_id).drop("author"))
    _step(job, "Copying their works")
    snapshot.write_works(kept, are_recounted=counted.citations != "reported", has_bad_lines=bad_lines > 0)
    _warn_of_unmatched(job, kept.works)

    return {
        "source": snapshot.source,
        "date": snapshot.date,
        "bytes": size,
        "works": counted.count,
        "authors": sum(overall[0].authors),
        "synthetic": counted.is_synthetic,
        "citations": counted.citations,
        "percent": float(job.settings.percent),
        "kept_authors": top.count(),
        "kept_works": kept.works.count(),
        "organizations": job.settings.organizations,
        "countries": job.settings.countries,
        "left_out": {**counted.left_out, "bad_lines": bad_lines},
    }


def _warn_of_unmatched(job: Job, kept: DataFrame) -> None:
    if job.settings.chosen:
        found = {row[0] for row in kept.select(f.explode("chosen")).distinct().collect()}
        for unmatched in sorted(set(job.settings.chosen) - found):
            print(f"No work has an author of {unmatched}.", flush=True)


def _step(job: Job, step: str) -> None:
    job.spark.sparkContext.setJobDescription(step)
    print(f"{step}.", flush=True)


def _explained(error: Exception) -> str:
    """Spark has already logged the whole of its own faults."""
    if unread := re.search(r"(?:error while reading file|read footer for file:) (\S+?)\.?\s", str(error)):
        return f"{unread[1]} is cut short or damaged; download it again"
    return "\n".join(line for line in str(error).splitlines()[:3] if not line.startswith("\tat "))


def _in_words(summary: dict[str, Any], out: str) -> str:
    left_out = ", ".join(f"{n:,} {why.replace('_', ' ')}" for why, n in summary["left_out"].items() if n) or "none"
    return (
        f"The snapshot of {summary['date']} has {summary['works']:,} works by {summary['authors']:,} authors. "
        f"Left out: {left_out}.\n"
        f"Kept {summary['kept_authors']:,} authors, the top {summary['percent']:g}% by publications, citations or "
        f"h-index, and {summary['kept_works']:,} works.\nTo serve them: lotka load {out}"
    )
