"""The routes under /v1/stats, in SQL.

DuckDB gives the counts that each question names, for the first page. Lotka also gives names, spellings, shares, means,
Lotka's fit, Bradford's summary of the zones, the overview's citation links and the rest of `meta`, as JSON over HTTP.
"""

from .question import LARGEST_PAGE, PAGE, Question

OVERVIEW = """
    FROM (
        SELECT count(*), sum(citations), min(year), max(year), count(DISTINCT journal) FILTER (journal > 0),
               count(*) FILTER (authors = 1), count(*) FILTER (countries > 1)
        FROM articles WHERE $scope
    ),
    (SELECT count(DISTINCT unit), count(*) FROM authors_by_year WHERE $scope),
    (SELECT count(DISTINCT unit) FROM categories_by_year WHERE $scope),
    (
        SELECT count(DISTINCT unit) FROM authors_by_year
        WHERE $scope AND article IN (SELECT article FROM articles WHERE authors = 1 AND $scope)
    )
"""
OVERVIEW_FIELDS = (
    "articles citations first_year last_year journals single_authored_articles international_articles "
    "authors authorships categories single_authors"
)
ANNUAL_PRODUCTION = "SELECT year, count(*) FROM articles WHERE $scope GROUP BY year ORDER BY year"
AVERAGE_CITATIONS = "SELECT year, count(*), sum(citations) FROM articles WHERE $scope GROUP BY year ORDER BY year"
LOTKA = """
    SELECT articles, count(*) FROM (SELECT count(*) AS articles FROM authors_by_year WHERE $scope GROUP BY unit)
    GROUP BY articles ORDER BY articles LIMIT {page}
"""
BRADFORD = """
    SELECT id, articles, cumulative,
           1 + (3 * (cumulative - articles) > filed)::integer + (3 * (cumulative - articles) > 2 * filed)::integer
    FROM (
        SELECT *, sum(articles) OVER (ORDER BY articles DESC, unit) AS cumulative, sum(articles) OVER () AS filed
        FROM (SELECT unit, count(*) AS articles FROM journals_by_year WHERE $scope GROUP BY unit)
        ORDER BY cumulative LIMIT {page}
    )
    JOIN journals USING (unit) ORDER BY cumulative
"""
SOURCE_PRODUCTION = """
    WITH yearly AS MATERIALIZED (
        SELECT unit, year, count(*) AS articles FROM journals_by_year WHERE $scope GROUP BY unit, year
    )
    SELECT rank, id, year, articles
    FROM (SELECT unit, rank() OVER (ORDER BY sum(articles) DESC) AS rank FROM yearly GROUP BY unit QUALIFY rank <= 5)
    JOIN yearly USING (unit) JOIN journals USING (unit) ORDER BY rank, unit, year
"""
COUNTRIES = """
    SELECT id, articles, citations, single, coalesce(authorships, 0)
    FROM (
        SELECT unit, count(*) AS articles, sum(citations) AS citations, count(*) FILTER (countries = 1) AS single
        FROM countries_by_year WHERE $scope GROUP BY unit
    )
    JOIN countries USING (unit)
    LEFT JOIN (
        FROM (SELECT unit, count(*) AS authorships FROM author_countries_by_year WHERE $scope GROUP BY unit)
        JOIN author_countries USING (unit)
    ) USING (id)
    ORDER BY articles DESC, id LIMIT {page}
"""
KEYWORDS = """
    SELECT id, articles
    FROM (
        SELECT unit, count(*) AS articles FROM {kind}_by_year WHERE $scope
        GROUP BY unit ORDER BY articles DESC, unit LIMIT {page}
    )
    JOIN {kind} USING (unit) ORDER BY articles DESC, unit
"""
# The tables for each `field`.
KEYWORD_FIELDS = {"keywords": "author_keywords", "index_terms": "index_terms", "title": "title_words"}


def keywords(field: str) -> Question:
    return _question("keywords", KEYWORDS.replace("{kind}", KEYWORD_FIELDS[field]), "keyword articles", field=field)


def all_but_keywords() -> list[Question]:
    return [
        _question("overview", OVERVIEW, OVERVIEW_FIELDS),
        _question("annual-production", ANNUAL_PRODUCTION, "year articles"),
        _question("average-citations", AVERAGE_CITATIONS, "year articles citations"),
        _question("lotka", LOTKA, "articles authors"),
        _question("bradford", BRADFORD, "id articles cumulative_articles zone"),
        # Ties could make it longer than a page.
        _question("source-production", SOURCE_PRODUCTION, "rank id year articles", limit=LARGEST_PAGE),
        _question("countries", COUNTRIES, "code articles citations single_country_articles authorships"),
    ]


def _question(statistic: str, sql: str, fields: str, **parameters: str | int) -> Question:
    route = f"/v1/stats/{statistic}"
    name = f"`{route}?field={parameters['field']}`" if "field" in parameters else f"`{route}`"
    forms = {"rows by year": sql.format(page=PAGE)}
    return Question(name, route, parameters, forms, (), tuple(fields.split()))
