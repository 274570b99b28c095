"""INSPIRE-HEP's dump, which has no counts, no fields and no ids of authors. An author is a name, as it is written."""

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as f

from . import terms
from .records import Records
from .snapshot import with_citing_authors

FIELDS = """
    recid string, creation_date string, references array<string>, citations array<string>,
    authors array<string>, `co-authors` array<string>, co_authors array<string>
"""
# A year from 1000 to 2200, alone or at the start of a date.
YEAR = r"(?<!\d)(1\d{3}|2[01]\d\d|2200)(?:\d\d){0,2}(?!\d)"


class Inspire(Records):
    source = "inspire"
    author_prefix = "name:"
    id_field = "recid"

    def fields(self) -> str:
        return FIELDS

    def work_of(self, id_text: Column) -> Column:
        return terms.number_in(id_text, r"^\s*(\d+)(?:\.0)?\s*$")

    def columns(self) -> dict[str, Column]:
        names = f.transform(f.flatten(f.array_compact(f.array("authors", "`co-authors`", "co_authors"))), _tidied)
        nothing = f.lit(None).cast("string")
        return {
            "fault": nothing,
            "version": f.lit(0),
            "left_out": nothing,
            "year": terms.number_in(f.col("creation_date"), YEAR).cast("int"),
            "genre": f.lit("article"),
            "reported": f.lit(None).cast("int"),
            "journal": f.lit(None).cast("struct<id: string, title: string>"),
            "categories": f.array().cast("array<struct<id: string, name: string>>"),
            "byline": f.transform(
                f.filter(names, self._is_person),
                lambda name: f.struct(name.alias("id"), name.alias("name"), nothing.alias("orcid")),
            ),
            "chosen": f.array().cast("array<string>"),
            "is_synthetic": f.lit(False),
            "cites": f.transform("references", self.work_of),
            "cited_by": f.transform("citations", self.work_of),
        }

    def _is_person(self, name: Column) -> Column:
        definitions = self.job.definitions
        is_editor = name.endswith(")") & f.lower(name).contains("(ed.)")
        is_placeholder = f.lower(name).isin(definitions.placeholder_names) | (name == "NA")
        is_long = ~name.contains(",") & (f.regexp_count(name, f.lit(r"[^ ]{3,}")) > 2)
        is_body = terms.has_word(name, ["collaboration"]) | (is_long & terms.has_word(name, definitions.body_words))
        return ~(is_editor | is_placeholder | is_body | terms.is_group(name, definitions))

    def links(self, works: DataFrame) -> DataFrame:
        stated = works.select(f.col("work").alias("citing"), f.explode("cites").alias("cited"))
        received = works.select(f.explode("cited_by").alias("citing"), f.col("work").alias("cited"))
        return with_citing_authors(stated.union(received).withColumn("is_marked", f.lit(False)), works)

    def added_fields(self, are_recounted: bool) -> Column:
        return f.concat(f.lit('"names_are_ids":true,'), super().added_fields(are_recounted))


def _tidied(name: Column) -> Column:
    return terms.text(f.regexp_replace(name, r"(?U)\s+", " "))
