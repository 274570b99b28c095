"""The names, top journals and best years of the authors who are kept, as src/figures/highlights.rs has them."""

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as f


def commonest(rows: DataFrame, key: str, text: str) -> DataFrame:
    """Of equals, the lowest."""
    uses = rows.where(f.col(key).isNotNull() & f.col(text).isNotNull()).groupBy(key, text).count()
    return uses.groupBy(key).agg(f.min(f.struct((-f.col("count")).alias("count"), text))[text].alias(text))


def of(top: DataFrame, kept: DataFrame, lines: DataFrame) -> DataFrame:
    """`kept` are the works of the `top` authors, and `lines` those works as they were parsed."""
    credits = kept.withColumn("author", f.explode("authors")).join(top, "author", "left_semi")
    people = lines.select(f.inline("byline")).withColumnRenamed("id", "author").join(top, "author", "left_semi")
    titles = commonest(lines.select(f.col("journal.id").alias("journal"), "journal.title"), "journal", "title")

    publications, citations = f.col("publications"), f.col("citations")
    years, journals = _outputs(credits, "year"), _outputs(credits, "journal").join(titles, "journal", "left")
    journal = f.array("journal", f.coalesce("title", "journal"))
    for part in (
        commonest(people, "author", "name"),
        commonest(people, "author", "orcid"),
        years.groupBy("author").agg(f.min("year").alias("first_year")),
        _best("top_journals", journals, journal, publications, citations),
        _best("productive_years", years, f.col("year"), publications, citations),
        _best("influential_years", years, f.col("year"), citations / publications, publications),
    ):
        top = top.join(part, "author", "left")
    return top


def _outputs(credits: DataFrame, group: str) -> DataFrame:
    grouped = credits.where(f.col(group).isNotNull()).groupBy("author", group)
    return grouped.agg(f.count("*").alias("publications"), f.sum("citations").alias("citations"))


def _best(name: str, outputs: DataFrame, item: Column, first: Column, second: Column) -> DataFrame:
    """All that tie on the first criterion, from the best on the second and then the lowest, with the best's figures."""
    tied = outputs.withColumn("most", f.max(first).over(Window.partitionBy("author"))).where(first == f.col("most"))
    ordered = f.sort_array(
        f.collect_list(f.struct((-second).alias("second"), item.alias("item"), "publications", "citations"))
    )
    lists, best = tied.groupBy("author").agg(ordered.alias("list")), f.col("list")[0]
    figures = (best[figure].alias(figure) for figure in ("publications", "citations"))
    return lists.select("author", f.struct(f.col("list.item").alias("tied"), *figures).alias(name))
