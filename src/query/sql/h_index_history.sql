WITH subject AS (SELECT author FROM lotka.profiles WHERE id = $author),
work AS MATERIALIZED ({work} AND s.author = (SELECT author FROM subject) AND {in_scope}),
received AS MATERIALIZED (SELECT article, year, count(*) AS links FROM ({citing_years}) links GROUP BY article, year),
link_totals AS (
    SELECT coalesce(sum(links) FILTER (WHERE year IS NOT NULL), 0)::bigint AS dated_links,
           coalesce(sum(links) FILTER (WHERE year IS NULL), 0)::bigint AS undated_links
    FROM received
),
-- With only undated links, every year would show a zero that is not true.
years AS MATERIALIZED (
    SELECT generate_series(min(year), max(year)) AS year FROM (SELECT year FROM work UNION SELECT year FROM received) events
    HAVING (SELECT dated_links > 0 OR undated_links = 0 FROM link_totals)
),
head AS (SELECT (SELECT count(*) FROM years) AS count, link_totals.* FROM subject, link_totals),
items AS (
    SELECT year::float8 AS sort_value, '' AS sort_id, year, figures.*
    FROM years, LATERAL (
        SELECT count(*) FILTER (WHERE citations >= place)::integer AS h_index, coalesce(sum(citations), 0)::bigint AS citations
        FROM (
            SELECT sum(links) AS citations, row_number() OVER (ORDER BY sum(links) DESC) AS place
            FROM received WHERE received.year <= years.year GROUP BY article
        ) so_far
    ) figures
)
