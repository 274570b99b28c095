WITH {collection},
ranked AS MATERIALIZED (
    SELECT id, articles, rank() OVER (ORDER BY articles DESC) AS rank, row_number() OVER (ORDER BY articles DESC, id) AS position
    FROM journal_counts
),
leaders AS MATERIALIZED (SELECT id, rank, position FROM ranked WHERE rank <= $top),
head AS MATERIALIZED (
    SELECT summed.journals * coalesce(last_year - first_year + 1, 0) AS count,
           json_build_object(
               'top', $top, 'journals', summed.journals, 'total_journals', total_journals, 'articles', articles,
               'articles_without_year', articles_without_year, 'articles_without_journal', articles - filed,
               'first_year', first_year, 'last_year', last_year
           ) AS summary
    FROM annual, (
        SELECT count(*) FILTER (WHERE rank <= $top) AS journals, count(*) AS total_journals,
               coalesce(sum(articles), 0) AS filed
        FROM ranked
    ) summed
),
items AS (
    SELECT id, rank, year, coalesce(articles, 0) AS articles,
           (sum(coalesce(articles, 0)) OVER (PARTITION BY position ORDER BY year))::bigint AS cumulative_articles,
           (row_number() OVER (ORDER BY position, year))::float8 AS sort_value, '' AS sort_id
    FROM leaders
    CROSS JOIN (SELECT generate_series(first_year, last_year) AS year FROM annual) span
    LEFT JOIN (
        SELECT journal AS id, year, count(*) AS articles FROM chosen
        WHERE journal IN (SELECT id FROM leaders) GROUP BY journal, year
    ) counted USING (id, year)
)
