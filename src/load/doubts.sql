-- No row if there is no author.
SELECT edge.rank + edge.authors - 1 AS top_authors, lumps, classic_lumps, splits
FROM (SELECT ceil(authors * 0.01)::bigint AS cutoff, split_namesakes FROM lotka.warehouse) share,
LATERAL ({last_in}) edge,
LATERAL (
    SELECT count(*) AS lumps,
           count(*) FILTER (WHERE NOT split_namesakes AND (SELECT NOT resolved FROM lotka.authors WHERE key = author)) AS classic_lumps
    FROM lotka.profiles WHERE lump_facts IS NOT NULL AND publications >= edge.value::integer
) of_lumps,
LATERAL (
    SELECT count(DISTINCT one) AS splits
    FROM lotka.likely_splits, unnest(ARRAY[author, CASE WHEN other_publications >= edge.value THEN other END]) one
    WHERE publications >= edge.value::integer
) of_splits
