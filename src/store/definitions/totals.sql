-- One row: all that the overview needs to know of the `chosen` articles.
WITH people AS (SELECT count(*) AS authors, coalesce(sum(articles), 0) AS authorships FROM author_counts),
in_journals AS (SELECT count(*) AS journals, coalesce(sum(articles), 0)::bigint AS filed FROM journal_counts),
alone AS (
    SELECT count(*) AS articles, count(DISTINCT author) AS authors
    FROM (
        SELECT (SELECT min(author) FROM lotka.authorships WHERE article = key) AS author
        FROM chosen WHERE greatest(stated_authors, listed_authors) = 1
    ) sole_authors
),
located AS (
    SELECT count(*) AS articles, count(*) FILTER (WHERE cardinality(countries) > 1) AS international
    FROM lotka.article_details JOIN chosen ON key = article WHERE countries <> '{}'
)
SELECT annual.*,
       (SELECT authors FROM people) AS authors,
       (SELECT authorships FROM people) AS authorships,
       (SELECT journals FROM in_journals) AS journals,
       articles - (SELECT filed FROM in_journals) AS articles_without_journal,
       (SELECT count(*) FROM category_counts) AS categories,
       (SELECT articles FROM alone) AS single_authored_articles,
       (SELECT authors FROM alone) AS single_authors,
       articles - (SELECT articles FROM located) AS articles_without_country,
       (SELECT international FROM located) AS international_articles
FROM ({annual_totals}) annual
