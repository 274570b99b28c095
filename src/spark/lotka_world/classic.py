"""The classic tables, with their citation links. src/sources/formats/classic/ reads them by the same rules."""

from functools import reduce

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as f

from . import tables, terms
from .kept import Kept
from .settings import JobError
from .snapshot import Job, Snapshot, with_citing_authors
from .storage import Entry
from .tables import Table

LINKS = "citations"
DOI = r"10\.[\d.]{4,}/(?:(?![;,|]10\.\d{4})\S)*[^\s;,|]"


def tables_among(job: Job, entries: list[Entry]) -> dict[str, Entry]:
    """`article.csv`, `Articles.tsv` and `article-category.csv.gz` all name a table."""
    names = dict.fromkeys(("citation", "citations", "links", "references"), LINKS)
    for table in job.definitions.classic_keys:
        plural = table[:-1] + "ies" if table.endswith("y") else table + "s"
        names |= dict.fromkeys(map(tables.letters, (table, plural)), table)
    found: dict[str, Entry] = {}
    for entry in entries:
        stem, _, ending = entry.name.lower().partition(".")
        if entry.is_folder or not (table := names.get(tables.letters(stem), "")) or "json" in ending:
            continue
        if ending.startswith(("xls", "ods")):
            raise JobError(f"Spark cannot read {entry.path}; save it as CSV in UTF-8")
        if table in found:
            raise JobError(f"{found[table].path} and {entry.path} are both the table {table}; move one away")
        found[table] = entry
    return found


class Classic(Snapshot):
    source = "classic"
    author_prefix = "local:"

    def __init__(self, job: Job, files: dict[str, Entry], is_synthetic: bool) -> None:
        super().__init__(job, list(files.values()))
        self._files, self._is_synthetic = files, is_synthetic
        self._tables: dict[str, Table] = {}

    def parse(self) -> DataFrame:
        definitions = self.job.definitions
        for name, file in self._files.items():
            if name == LINKS:
                columns, keys = ["author_sc"], [list(pair) for pair in definitions.link_columns]
            else:
                columns, keys = definitions.classic_columns[name], [definitions.classic_keys[name]]
            self._tables[name] = tables.read(self.job, name, file, columns, keys)
        journals = self._latest("journal", _journal_id(f.col("journal_issn")), "journal", title="journal_title")
        articles = self._articles().join(journals, "journal", "left").join(self._bylines(), "work", "left")
        articles = articles.join(self._categories(), "work", "left")
        journal = f.struct(f.col("journal").alias("id"), "title")
        articles = articles.withColumn("journal", journal).drop("title")
        return reduce(lambda rows, bad: rows.unionByName(bad, allowMissingColumns=True), self._bad_rows(), articles)

    def _articles(self) -> DataFrame:
        table, definitions = self._tables["article"], self.job.definitions
        year, count, genre, kind = (self._code(table.cell(name)) for name in ("year", "n_cites", "genre", "type"))
        in_date = terms.number_in(year, r"^(?:\d{1,2}\D+|[^\d-]+)*(\d{4})(?:[-/ T].*|\.\d\d?\.\d\d?)?$")
        stated_year = f.coalesce(_whole(year), in_date.cast("int"))
        is_year = f.coalesce(stated_year.between(1000, 2200) | (stated_year == 0), f.lit(False))
        is_unread = (year.isNotNull() & ~is_year) | (count.isNotNull() & _whole(count).isNull())
        return table.rows.select(
            "file",
            f.coalesce("fault", f.when(is_unread, "has a year or a count that is no whole number")).alias("fault"),
            f.coalesce("text", f.when(is_unread, f.col("article_id"))).alias("text"),
            f.col("article_id").alias("work"),
            f.col("row").alias("version"),
            f.lit(None).cast("string").alias("left_out"),
            f.nullif(stated_year, f.lit(0)).alias("year"),
            f.coalesce(terms.genre(f.coalesce(genre, kind), definitions), f.lit("article")).alias("genre"),
            _whole(count).alias("reported"),
            _journal_id(self._code(table.cell("journal_issn"))).alias("journal"),
            f.array().cast("array<string>").alias("chosen"),
            f.lit(self._is_synthetic).alias("is_synthetic"),
            f.regexp_extract_all(f.lower(table.cell("doi")), f.lit(DOI), 0).alias("dois"),
        )

    def _code(self, cell: Column) -> Column:
        return f.when(~f.lower(cell).isin(self.job.definitions.no_code), cell)

    def _latest(self, name: str, key: Column, key_name: str, /, **cells: str) -> DataFrame:
        """Those cells of the last row of each key. It is empty if there is no such table."""
        if not (table := self._tables.get(name)):
            return self.job.spark.range(0).select(*(f.lit(None).cast("string").alias(n) for n in [key_name, *cells]))
        place = f.row_number().over(Window.partitionBy(key).orderBy(f.desc("row")))
        rows = table.good().withColumn("place", place).where("place = 1")
        return rows.select(key.alias(key_name), *(table.cell(cell).alias(called) for called, cell in cells.items()))

    def _bylines(self) -> DataFrame:
        parts = {part: f"{part}_name" for part in ("first", "middle", "last")}
        names = self._latest("author", f.col("author_id"), "author_id", **parts)
        name = f.coalesce(terms.text(f.concat_ws(" ", *parts)), "author_id")
        person = f.struct(f.col("author_id").alias("id"), name.alias("name"), f.lit(None).cast("string").alias("orcid"))
        named = self._tables["authorship"].good().join(names, "author_id", "left")
        return named.groupBy(f.col("article_id").alias("work")).agg(f.collect_set(person).alias("byline"))

    def _categories(self) -> DataFrame:
        if not (table := self._tables.get("article_category")):
            return self.job.spark.sql(
                "SELECT '' AS work, array(named_struct('id', '', 'name', '')) AS categories WHERE false"
            )
        named = table.good().join(
            self._latest("category", f.col("category_id"), "category_id", name="name"), "category_id", "left"
        )
        category = f.struct(f.col("category_id").alias("id"), "name")
        return named.groupBy(f.col("article_id").alias("work")).agg(
            f.array_sort(f.collect_set(category)).alias("categories")
        )

    def _bad_rows(self) -> list[DataFrame]:
        """Those of the other tables."""
        found = []
        for name, table in self._tables.items():
            if name != "article":
                found.append(table.rows.where(f.col("fault").isNotNull()).select("file", "fault", "text"))
            if name in ("authorship", "article_category"):
                strays = table.good().join(self._tables["article"].rows, "article_id", "left_anti")
                fault = f.lit("names an article that is not in the table of articles")
                found.append(strays.select("file", fault.alias("fault"), f.col("article_id").alias("text")))
        return found

    def links(self, works: DataFrame) -> DataFrame | None:
        if not (table := self._tables.get(LINKS)):
            return None
        own = f.concat(f.lit("local:"), "work")
        # Links to a DOI that several articles share go to the one with the lowest id.
        by_doi = (
            works.select(f.explode("dois").alias("name"), own.alias("own"))
            .groupBy("name")
            .agg(f.min("own").alias("own"))
        )
        ends = [_end(f.col(end)).alias(end) for end in ("citing", "cited")]
        is_marked = f.coalesce(f.lower(table.cell("author_sc")).isin("yes", "true"), f.lit(False))
        pairs = table.good().select(*ends, is_marked.alias("is_marked"))
        for end in ("citing", "cited"):
            pairs = pairs.join(by_doi, f.col(end) == f.col("name"), "left")
            pairs = pairs.withColumn(end, f.coalesce("own", end)).drop("name", "own")
        links = with_citing_authors(pairs.where(f.col("cited").startswith("local:")), works.withColumn("work", own))
        return links.withColumn("cited", f.expr("substr(cited, length('local:') + 1)"))

    def write_works(self, kept: Kept, are_recounted: bool, has_bad_lines: bool) -> None:
        # No count is not a count of 0. The links are not copied, so where they stand in for one it is written.
        has_count = f.lit(are_recounted) | f.col("reported").isNotNull() | (f.col("citations") > 0)
        counts = kept.works.select(
            f.col("version").alias("row"), f.when(has_count, f.col("citations")).alias("n_cites")
        )
        articles = self._tables["article"]
        columns = list(dict.fromkeys([*articles.columns, "n_cites"]))
        self._write("article", articles.rows.drop("n_cites").join(counts, "row").select(*columns), "article_id")

        ids = {
            "article_id": kept.works.select(f.col("work").alias("id")),
            "author_id": kept.works.select(f.explode("authors").alias("id")),
            "journal_issn": kept.works.select(f.col("journal").alias("id")),
            "category_id": kept.works.select(f.explode("categories").alias("id")),
        }
        for name, table in self._tables.items():
            if name not in ("article", LINKS):
                key = self.job.definitions.classic_keys[name][0]
                own = _journal_id(f.col(key)) if name == "journal" else f.col(key)
                self._write(name, table.good().join(ids[key], own == f.col("id"), "left_semi"), key)

    def _write(self, name: str, rows: DataFrame, key: str) -> None:
        """The rows of one key stay together and in order, since a later file's would replace them."""
        table, rows = self._tables[name], rows.repartition(key)
        if "row" in rows.columns:
            rows = rows.sortWithinPartitions("row").select(*table.columns)
        path = f"{self.job.result.folder}/works/{name}"
        rows.write.csv(path, header=True, sep=table.separator, escape='"', compression="gzip")


def _whole(cell: Column) -> Column:
    """It may have a separator of thousands, or zeros after its decimal mark."""
    in_groups = cell.rlike(r"^[1-9]\d{0,2}([, '\u00a0\u202f]\d{3})+(\.0+)?$|^[1-9]\d{0,2}(\.(?!000$)\d{3})+$")
    digits = f.when(in_groups, f.regexp_replace(cell, r"\.0{1,2}$|\D", "")).otherwise(f.translate(cell, ",", "."))
    return terms.count(digits)


def _journal_id(cell: Column) -> Column:
    """An ISSN is tidied only if its check digit is right."""
    issn = terms.issn(cell)
    symbols = f.split(f.replace(issn, f.lit("-")), "")
    weighted = f.transform(symbols, lambda symbol, at: (8 - at) * f.coalesce(symbol.try_cast("int"), f.lit(10)))
    return f.when(f.aggregate(weighted, f.lit(0), lambda total, one: total + one) % 11 == 0, issn).otherwise(cell)


def _end(cell: Column) -> Column:
    """A classic id with its prefix, or else a DOI, or else whatever names a work outside."""
    local = f.regexp_extract(cell, r"(?:^|\s)(?i:local):(\S+)", 1)
    doi = terms.text(f.regexp_extract(f.lower(cell), DOI, 0))
    return f.when(local != "", f.concat(f.lit("local:"), local)).otherwise(f.coalesce(doi, f.lower(cell)))
