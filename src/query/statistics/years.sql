-- Both lists of years: each reads the columns that it shows.
WITH {collection},
head AS MATERIALIZED (
    SELECT coalesce(last_year - first_year + 1, 0)::bigint AS count,
           json_build_object(
               'articles', articles, 'articles_without_year', articles_without_year, 'first_year', first_year,
               'last_year', last_year, 'annual_growth_percent', annual_growth_percent, 'as_of', $as_of
           ) AS summary
    FROM annual
),
items AS (
    SELECT *, avg_citations / citable_years AS avg_citations_per_year, year::float8 AS sort_value, '' AS sort_id
    FROM (
        SELECT year, coalesce(articles, 0) AS articles, coalesce(citations, 0) AS citations,
               (sum(coalesce(articles, 0)) OVER (ORDER BY year))::bigint AS cumulative_articles,
               citations::float8 / articles AS avg_citations,
               CASE WHEN year <= $as_of THEN $as_of - year + 1 END AS citable_years
        FROM (SELECT generate_series(first_year, last_year) AS year FROM annual) span
        LEFT JOIN (
            SELECT unnest(years) AS year, unnest(yearly_articles) AS articles, unnest(yearly_citations) AS citations
            FROM annual
        ) counted USING (year)
    ) filled
)
