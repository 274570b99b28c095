"""OpenAlex's works. src/sources/formats/json/openalex/ reads them by the same rules."""

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as f

from . import terms
from .partitions import PARTITION, Parts
from .records import Records
from .settings import JobError
from .snapshot import Job
from .storage import literal

FIELDS = """
    id string, publication_year string, type string, type_crossref string, cited_by_count string,
    is_xpac boolean, is_paratext boolean, is_synthetic boolean,
    primary_location struct<raw_type: string, raw_source_name: string,
                            source: struct<display_name: string, issn_l: string, issn: array<string>, type: string>>,
    primary_topic struct<subfield: struct<id: string, display_name: string>>,
    authorships array<struct<author: struct<id: string, display_name: string, orcid: string>, raw_author_name: string
                             {places}>>
"""
PLACES = ", countries: array<string>, institutions: array<struct<id: string, ror: string, country_code: string>>"
PROCEEDINGS = "proceedings-article"


class OpenAlex(Records):
    source = "openalex"
    author_prefix = "openalex:A"
    id_field = "id"

    def __init__(self, job: Job, parts: Parts) -> None:
        super().__init__(job, parts.files)
        self.date, self._parts = parts.date or self.date, parts

    def fields(self) -> str:
        settings = self.job.settings
        references = ", referenced_works array<string>" if settings.counts_references else ""
        return FIELDS.format(places=PLACES if settings.chosen else "") + references

    def work_of(self, id_text: Column) -> Column:
        return _number(id_text, "W")

    def columns(self) -> dict[str, Column]:
        settings = self.job.settings
        year, reported = f.col("publication_year"), f.col("cited_by_count")
        is_unread = [terms.text(value).isNotNull() & terms.count(value).isNull() for value in (year, reported)]
        subfield = f.col("primary_topic.subfield")
        category = f.concat(f.lit("openalex."), _number(subfield["id"], ""))
        columns = {
            "fault": f.when(is_unread[0] | is_unread[1], "has a year or a count that is no whole number"),
            "version": f.translate(f.regexp_extract("file", rf"{PARTITION}([\d-]+)", 1), "-", "").try_cast("long"),
            "left_out": f.when(f.col("is_xpac") & (not settings.include_xpac), "xpac").when(
                f.col("is_paratext") & (not settings.include_paratext), "paratext"
            ),
            "year": f.when(terms.count(year).between(1000, 2999), terms.count(year)),
            "genre": self._genre(),
            "reported": terms.count(reported),
            "journal": _journal(),
            "categories": f.filter(
                f.array(f.struct(category.alias("id"), subfield["display_name"].alias("name"))),
                lambda one: one["id"].isNotNull(),
            ),
            "byline": self._byline(),
            "chosen": _chosen(settings.chosen) if settings.chosen else f.array().cast("array<string>"),
            "is_synthetic": f.col("is_synthetic"),
        }
        if settings.counts_references:
            columns["cites"] = f.array_distinct(f.transform("referenced_works", self.work_of))
        return columns

    def _genre(self) -> Column:
        """OpenAlex's own type decides, and only proceedings refine an article."""
        definitions = self.job.definitions
        own = terms.plain(f.col("type"))
        registered = terms.plain(f.coalesce(terms.text(f.col("type_crossref")), "primary_location.raw_type"))
        is_registered = registered.isin(definitions.crossref_types)
        in_conference = terms.plain(f.col("primary_location.source.type")) == "conference"
        in_proceedings = f.when(is_registered, registered == PROCEEDINGS).otherwise(
            own.isin(definitions.types_in_serials) & in_conference
        )
        genre = terms.genre(f.when((own == "") & is_registered, registered).otherwise(own), definitions)
        refined = f.when(in_proceedings, "conference-paper").otherwise("article")
        return f.coalesce(f.nullif(genre, f.lit("article")), refined)

    def _byline(self) -> Column:
        definitions = self.job.definitions
        placeholders = [int(author.removeprefix("A")) for author in definitions.placeholder_authors]

        def person(authorship: Column) -> Column:
            author = authorship["author"]
            name = f.coalesce(terms.text(author["display_name"]), terms.text(authorship["raw_author_name"]))
            return f.struct(_number(author["id"], "A").alias("id"), name.alias("name"), author["orcid"].alias("orcid"))

        # With no id or no name, the test is null, which leaves them out too.
        return f.filter(
            f.transform("authorships", person),
            lambda one: ~one["id"].isin(placeholders) & ~terms.is_group(one["name"], definitions),
        )

    def links(self, works: DataFrame) -> DataFrame | None:
        if not self.job.settings.counts_references:
            return None
        links = works.select("work", f.col("authors").alias("citing_authors"), f.explode("cites").alias("cited"))
        return links.where(f.col("cited") != f.col("work")).drop("work").withColumn("is_marked", f.lit(False))

    def deleted(self) -> DataFrame | None:
        if not self._parts.deletions:
            return None
        lines = self.job.spark.read.text(literal(self._parts.deletions.path))
        return lines.select(terms.number_in(f.col("value"), r"\b[Ww](\d+)\b").alias("work")).distinct()

    def check_lines(self, lines: dict[str, int]) -> None:
        for name, stated in self._parts.lines.items():
            if lines.get(name, 0) < stated:
                found = lines.get(name, 0)
                raise JobError(f"{name} has {found:,} works, and the manifest says {stated:,}; download it again")


def _number(url: Column, letter: str) -> Column:
    """That of an id, bare or as a URL. This runs for every author and reference, where a pattern would be slow."""
    last = f.upper(f.substring_index(url, "/", -1))
    return f.when(last.startswith(letter), f.substring(last, len(letter) + 1, 20).try_cast("long"))


def _journal() -> Column:
    source, printed = f.col("primary_location.source"), terms.text(f.col("primary_location.raw_source_name"))
    kind = terms.plain(source["type"])
    title = f.when(kind == "ebook platform", printed).otherwise(f.coalesce(terms.text(source["display_name"]), printed))
    journal = f.coalesce(terms.issn(source["issn_l"]), terms.issn(f.get(source["issn"], 0)), terms.slug(title))
    return f.when(kind != "repository", f.struct(journal.alias("id"), title.alias("title")))


def _chosen(wanted: list[str]) -> Column:
    def ids(place: Column) -> Column:
        ror, own = (f.substring_index(place[name], "/", -1) for name in ("ror", "id"))
        return f.array(
            f.concat(f.lit("ror:"), f.lower(ror)),
            f.concat(f.lit("openalex:"), f.upper(own)),
            f.upper(place["country_code"]),
        )

    def places(authorship: Column) -> Column:
        stated = f.flatten(f.transform(f.array_compact(authorship["institutions"]), ids))
        return f.flatten(f.array_compact(f.array(stated, authorship["countries"])))

    return f.array_intersect(f.lit(wanted), f.flatten(f.transform("authorships", places)))
