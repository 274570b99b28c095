"""The distribution of citations in each cell, as src/figures/impact/ makes it for a collection."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as f

from .settings import Definitions


def of(works: DataFrame, definitions: Definitions) -> DataFrame:
    """A row for each cell by field, where a null category is that of the works with none, and for each by year."""
    scored = works.where(
        f.col("has_count") & f.col("year").isNotNull() & f.col("genre").isin(definitions.scored_genres)
    )
    # Whole numbers, which add up the same in any order.
    whole = f.lit(definitions.article_weight).cast("long")
    share = f.call_function("div", whole, f.greatest(f.array_size("categories"), f.lit(1)))
    by_field = scored.withColumn("weight", share).withColumn("category", f.explode_outer("categories"))
    by_year = scored.withColumns({"weight": whole, "category": f.lit(None).cast("string")})
    both = by_field.withColumn("by", f.lit("field")).unionByName(by_year.withColumn("by", f.lit("year")))

    cell = ["by", "category", "year", "genre"]
    weights = both.groupBy(*cell, "citations").agg(f.sum("weight").alias("weight"))
    lists = weights.groupBy(*cell).agg(f.sort_array(f.collect_list(f.struct("citations", "weight"))).alias("list"))
    return lists.select(*cell, f.col("list.citations").alias("citations"), f.col("list.weight").alias("weights"))
