-- One row: the articles and citations of `yearly`, in all and by year.
SELECT *, 100 * (
    power(yearly_articles[cardinality(years)]::float8 / yearly_articles[1], 1::float8 / nullif(last_year - first_year, 0)) - 1
) AS annual_growth_percent
FROM (
    SELECT coalesce(sum(articles), 0)::bigint AS articles,
           coalesce(sum(citations), 0)::bigint AS citations,
           coalesce(sum(articles) FILTER (WHERE year IS NULL), 0)::bigint AS articles_without_year,
           min(year) AS first_year,
           max(year) AS last_year,
           coalesce(array_agg(year ORDER BY year) FILTER (WHERE year IS NOT NULL), '{}') AS years,
           coalesce(array_agg(articles ORDER BY year) FILTER (WHERE year IS NOT NULL), '{}') AS yearly_articles,
           coalesce(array_agg(citations ORDER BY year) FILTER (WHERE year IS NOT NULL), '{}') AS yearly_citations
    FROM yearly
) summed
