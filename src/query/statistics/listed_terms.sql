described AS NOT MATERIALIZED (
    SELECT {column} AS listed FROM lotka.article_details JOIN chosen ON key = article WHERE {column} <> '{}'
),
terms AS MATERIALIZED (
    SELECT lower(spelling COLLATE "default") AS folded, sum(articles)::bigint AS articles,
           (array_agg(spelling ORDER BY articles DESC, spelling))[1] AS keyword
    FROM (
        -- One spelling from each article. The loader's case rules, by which it drops repeats, are not quite these.
        SELECT spelling, count(*) AS articles
        FROM described, LATERAL (SELECT min(one COLLATE "C") AS spelling FROM unnest(listed) one GROUP BY lower(one)) own
        GROUP BY spelling
    ) spellings
    GROUP BY 1
)
