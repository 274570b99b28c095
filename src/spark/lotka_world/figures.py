"""Every author's figures, as src/figures/ defines them, and how many authors have each value."""

from decimal import Decimal
from math import ceil

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as f

METRICS = ["publications", "citations", "h_index"]


def of_authors(works: DataFrame) -> DataFrame:
    """An author's works are first counted by their citations, in the tasks that read them. So even 100,000 works make
    only some hundreds of rows for the task that has that author."""
    credits = works.select(f.explode("authors").alias("author"), f.col("citations").cast("long"), "categories")
    runs = credits.groupBy("author", "citations").agg(f.count("*").alias("works"))
    each, count = f.col("citations"), f.col("works")
    so_far = Window.partitionBy("author").orderBy(f.desc("citations")).rowsBetween(Window.unboundedPreceding, 0)
    runs = runs.withColumns({"rank": f.sum(count).over(so_far), "total": f.sum(each * count).over(so_far)})

    # Within a run the top g have total - (rank - g) * each citations, which is at least g² up to this root.
    root = f.floor((each + f.sqrt(each * each + 4 * (f.col("total") - each * f.col("rank")))) / 2)
    figures = runs.groupBy("author").agg(
        f.max("rank").alias("publications"),
        f.max("total").alias("citations"),
        f.max(f.least(each, "rank")).alias("h_index"),
        f.max(f.when(root > f.col("rank") - count, f.least(root, "rank")).otherwise(0)).alias("g_index"),
        f.sum(f.when(each >= 10, count).otherwise(0)).alias("i10_index"),
    )
    return figures.join(_fields(credits), "author", "left")


def _fields(credits: DataFrame) -> DataFrame:
    """The category with most of each author's works, then most citations, then the lowest id."""
    in_fields = credits.select("author", "citations", f.explode("categories").alias("field"))
    outputs = in_fields.groupBy("author", "field").agg(f.count("*").alias("works"), f.sum("citations").alias("total"))
    best = f.min(f.struct((-f.col("works")).alias("works"), (-f.col("total")).alias("total"), "field"))
    return outputs.groupBy("author").agg(best["field"].alias("field"))


def distributions(authors: DataFrame) -> DataFrame:
    """A row for each metric in each field, and with a null field for all authors. Its values go from the lowest up."""
    values = authors.unpivot("field", list[str | Column](METRICS), "metric", "value")
    fields = f.array_distinct(f.array(f.lit(None).cast("string"), "field"))
    counts = values.withColumn("field", f.explode(fields)).groupBy("field", "metric", "value").count()
    lists = counts.groupBy("field", "metric").agg(
        f.sort_array(f.collect_list(f.struct("value", "count"))).alias("list")
    )
    return lists.select("field", "metric", f.col("list.value").alias("values"), f.col("list.count").alias("authors"))


def least_in_top(values: list[int], authors: list[int], percent: str) -> int:
    """The value at the edge, where a tie is never split."""
    left = ceil(sum(authors) * Decimal(percent) / 100)
    for value, count in zip(reversed(values), reversed(authors), strict=True):
        if (left := left - count) <= 0:
            return value
    return values[0]
