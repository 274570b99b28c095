WITH {collection},
-- A journal's zone is the third of all articles in which those before it end, so the one that crosses a line stays in.
zoned AS MATERIALIZED (
    SELECT *, cumulative_articles::float8 / filed AS cumulative_share,
           1 + (3 * (cumulative_articles - articles) > filed)::integer
             + (3 * (cumulative_articles - articles) > 2 * filed)::integer AS zone
    FROM (
        SELECT id, articles, row_number() OVER largest_first AS position,
               (sum(articles) OVER largest_first)::bigint AS cumulative_articles, (sum(articles) OVER ())::bigint AS filed
        FROM journal_counts
        WINDOW largest_first AS (ORDER BY articles DESC, id)
    ) ordered
),
zones AS (
    SELECT zone, journals, articles, (SELECT count(*) FROM zoned WHERE zone > sized.zone AND articles = fewest) AS tied_journals
    FROM (
        SELECT zone, count(id) AS journals, coalesce(sum(articles), 0) AS articles, min(articles) AS fewest
        FROM generate_series(1, 3) zone LEFT JOIN zoned USING (zone) GROUP BY zone
    ) sized
),
head AS MATERIALIZED (
    SELECT summed.journals AS count,
           json_build_object(
               'articles', annual.articles, 'articles_without_journal', annual.articles - filed, 'zones', zones,
               'multiplier', CASE WHEN 0 < ALL (sizes) THEN (sizes[2] / sizes[1] + sizes[3] / sizes[2]) / 2 END
           ) AS summary
    FROM annual, (
        SELECT sum(journals)::bigint AS journals, sum(articles) AS filed, json_agg(zones ORDER BY zone) AS zones,
               array_agg(journals::float8 ORDER BY zone) AS sizes
        FROM zones
    ) summed
),
items AS (SELECT *, position::float8 AS sort_value, '' AS sort_id FROM zoned)
