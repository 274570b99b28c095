-- No row if there is no author.
SELECT edge.rank + edge.authors - 1 AS top_authors,
       (SELECT count(*) FROM lotka.profiles WHERE lump_facts IS NOT NULL AND publications >= edge.value::integer) AS lumps,
       (
           SELECT count(DISTINCT one)
           FROM lotka.likely_splits, unnest(ARRAY[author, CASE WHEN other_publications >= edge.value THEN other END]) one
           WHERE publications >= edge.value::integer
       ) AS splits,
       NOT split_namesakes AND (
           SELECT true FROM lotka.profiles WHERE lump_facts IS NOT NULL AND publications >= edge.value::integer
           AND (SELECT NOT resolved FROM lotka.authors WHERE key = author) ORDER BY publications DESC LIMIT 1
       ) IS TRUE AS can_split
FROM (SELECT ceil(authors * 0.01)::bigint AS cutoff, split_namesakes FROM lotka.warehouse) share, LATERAL ({last_in}) edge
