"""DuckDB in memory, on all cores, with a copy of a warehouse's articles.

The copy is of the warehouse and not of the files, so that both sides have the same people and journals. Making it is
not timed. Each kind of unit (`authors`, `countries`, …) has three tables:

- `KIND (unit, id)` numbers them from 1, in the order of their ids;
- `KIND_by_year` and `KIND_by_unit (unit, article, year, journal, citations)` have a row for each article of each unit.
  They need no join, and differ only in their order.

`articles` has those last four columns too. Journal 0 is no journal.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from psycopg import Connection

from .. import classic_tables
from ..bench import BenchError

Rows = list[tuple[Any, ...]]

ORDERS = {"by_year": "year, unit, article", "by_unit": "unit, article"}
# Each is what PostgreSQL is asked for, and the columns that DuckDB reads it as.
ARTICLES = (
    "SELECT key, year, citations, journal, greatest(stated_authors, listed_authors) FROM lotka.articles",
    "article integer, year smallint, citations integer, journal text, authors integer",
)
AUTHORS = ("SELECT author, id FROM lotka.profiles", "author integer, id text")
AUTHORSHIPS = ("SELECT article, author FROM lotka.authorships", "article integer, author integer")
TEXTS = (
    """
    SELECT key, concat_ws(
        ' ', title, array_to_string(keywords || index_terms, ' '),
        (SELECT body::json ->> 'abstract' FROM lotka.record_bodies WHERE record = abstract_from)
    ) FROM lotka.articles LEFT JOIN lotka.article_details ON article = key
    """,
    "article integer, text text",
)
CATEGORIES = "SELECT key, unnest(categories) FROM lotka.articles"
OF_WORKS = {
    "countries": "SELECT article, unnest(countries) FROM lotka.article_details",
    "author_countries": "SELECT article, unnest(countries) FROM lotka.authorships",
    "author_keywords": "SELECT DISTINCT article, lower(unnest(keywords)) FROM lotka.article_details",
    "index_terms": "SELECT DISTINCT article, lower(unnest(index_terms)) FROM lotka.article_details",
}
ORGANIZATIONS = """
    SELECT key, organization_id FROM lotka_classic.article_organization JOIN lotka.articles ON id = article_id
"""
TITLE_WORDS = "SELECT key, unnest(tsvector_to_array(words)) FROM lotka.articles"
TELLING_WORDS = """
    SELECT word FROM unnest(%s::text[]) word
    WHERE length(word) > 1 AND word ~ '[a-z]' AND ts_lexize('pg_catalog.english_stem', word) <> '{}'
"""
PAIRS = "article integer, id text"


class Baseline:
    def __init__(self, scratch: Path) -> None:
        # Not at the top: it would enlarge this process in every part, and so the peak memory of the loaders.
        import duckdb

        self._database = duckdb.connect(config={"temp_directory": str(scratch / "duckdb")})
        self._error = duckdb.Error
        self._file = scratch / "copied.csv"

    def rows(self, query: str, *parameters: object) -> Rows:
        try:
            return self._database.execute(query, parameters).fetchall()
        except self._error as error:
            raise BenchError(f"DuckDB: {error}") from error

    def column(self, query: str) -> list[Any]:
        return [row[0] for row in self.rows(query)]

    def close(self) -> None:
        self._database.close()

    def copy_articles(self, warehouse: Connection) -> None:
        """With their journals, authors and categories."""
        with self._copied(warehouse, *ARTICLES):
            self._number("journals", "SELECT journal AS id FROM copied WHERE journal IS NOT NULL")
            self.rows("""
                CREATE TABLE articles AS
                SELECT article, year, coalesce(unit, 0) AS journal, citations, authors
                FROM copied LEFT JOIN journals ON id = journal ORDER BY year, article
            """)
        self._lay_out("journals", "SELECT article, journal AS unit FROM articles WHERE journal > 0")
        with self._copied(warehouse, *AUTHORS, table="people"), self._copied(warehouse, *AUTHORSHIPS):
            self._add_units("authors", "SELECT article, id FROM copied JOIN people USING (author)")
        with self._copied(warehouse, CATEGORIES, PAIRS):
            self._add_units("categories", "FROM copied")

    def copy_details(self, warehouse: Connection) -> None:
        """What only works have."""
        for kind, query in OF_WORKS.items():
            with self._copied(warehouse, query, PAIRS):
                self._add_units(kind, "FROM copied")
        self._add_units(
            "keywords",
            " UNION ".join(
                f"SELECT article, id FROM {kind}_by_unit JOIN {kind} USING (unit)"
                for kind in ("author_keywords", "index_terms")
            ),
        )
        for table in ("articles", "countries_by_year"):
            self.rows(f"""
                CREATE OR REPLACE TABLE {table} AS
                SELECT {table}.*, coalesce(countries, 0)::smallint AS countries FROM {table}
                LEFT JOIN (SELECT article, count(*) AS countries FROM countries_by_unit GROUP BY ALL) USING (article)
                ORDER BY year, article
            """)
        with self._copied(warehouse, TITLE_WORDS, PAIRS):
            words = self.column("SELECT DISTINCT id FROM copied")
            telling = [word for (word,) in warehouse.execute(TELLING_WORDS, [words])]
            self.rows("DELETE FROM copied WHERE id NOT IN (SELECT unnest(?::text[]))", telling)
            self._add_units("title_words", "FROM copied")

    def copy_organizations(self, warehouse: Connection) -> None:
        with self._copied(warehouse, ORGANIZATIONS, PAIRS):
            self._add_units("organizations", "FROM copied")

    def copy_texts(self, warehouse: Connection) -> None:
        with self._copied(warehouse, *TEXTS):
            self.rows("CREATE TABLE texts AS SELECT article, lower(text) AS text FROM copied")

    def _add_units(self, kind: str, pairs: str) -> None:
        self._number(kind, pairs)
        self._lay_out(kind, f"SELECT article, unit FROM ({pairs}) JOIN {kind} USING (id)")

    def _number(self, kind: str, ids: str) -> None:
        self.rows(f"""
            CREATE TABLE {kind} AS
            SELECT (row_number() OVER (ORDER BY id))::integer AS unit, id FROM (SELECT DISTINCT id FROM ({ids}))
            ORDER BY unit
        """)

    def _lay_out(self, kind: str, pairs: str) -> None:
        source = f"SELECT unit, article, year, journal, citations FROM ({pairs}) JOIN articles USING (article)"
        for layout, order in ORDERS.items():
            self.rows(f"CREATE TABLE {kind}_{layout} AS {source} ORDER BY {order}")
            source = f"FROM {kind}_{layout}"

    @contextmanager
    def _copied(self, warehouse: Connection, query: str, columns: str, table: str = "copied") -> Iterator[None]:
        classic_tables.export(warehouse, query, self._file, "FORMAT csv")
        self.rows(f"CREATE TABLE {table} ({columns})")
        self.rows(f"COPY {table} FROM '{self._file}' (HEADER false, AUTO_DETECT false)")
        self._file.unlink()
        yield
        self.rows(f"DROP TABLE {table}")
