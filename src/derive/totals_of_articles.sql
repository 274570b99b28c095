DELETE FROM lotka.categories WHERE resolved AND articles = 0;

UPDATE lotka.warehouse SET
    years = '{}', yearly_articles = '{}', yearly_citations = '{}', citations = 0, articles_without_year = 0,
    single_authored_articles = 0, articles_without_country = 0, international_articles = 0, synthetic_articles = 0,
    checked_years = 0, late_years = 0
WHERE $is_whole;

UPDATE lotka.warehouse w SET
    (articles, citations, articles_without_year, first_year, last_year, years, yearly_articles, yearly_citations) = (
        WITH dated AS (SELECT * FROM unnest(w.years, w.yearly_articles, w.yearly_citations) stored (year, articles, citations)),
        yearly AS (
            SELECT year, sum(articles)::bigint AS articles, sum(citations)::bigint AS citations FROM (
                TABLE dated
                UNION ALL SELECT NULL, w.articles_without_year, w.citations - (SELECT coalesce(sum(citations), 0) FROM dated)
                UNION ALL SELECT * FROM unnest($years, $articles, $citations)
            ) parts
            GROUP BY year HAVING sum(articles) > 0
        )
        SELECT coalesce(sum(articles), 0), coalesce(sum(citations), 0), coalesce(sum(articles) FILTER (WHERE year IS NULL), 0),
               min(year), max(year),
               coalesce(array_agg(year ORDER BY year) FILTER (WHERE year IS NOT NULL), '{}'),
               coalesce(array_agg(articles ORDER BY year) FILTER (WHERE year IS NOT NULL), '{}'),
               coalesce(array_agg(citations ORDER BY year) FILTER (WHERE year IS NOT NULL), '{}')
        FROM yearly
    ),
    single_authored_articles = single_authored_articles + $single_authored,
    articles_without_country = articles_without_country + $without_country,
    international_articles = international_articles + $international,
    synthetic_articles = synthetic_articles + $synthetic,
    synthetic = synthetic_articles + $synthetic > 0,
    checked_years = checked_years + $checked_years,
    late_years = late_years + $late_years,
    categories = (SELECT count(*) FROM lotka.categories WHERE articles > 0);

UPDATE lotka.warehouse w SET (journals, articles_without_journal) = (
    SELECT count(*), w.articles - coalesce(sum(articles), 0) FROM lotka.journals WHERE articles > 0
);
