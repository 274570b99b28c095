-- For each decision, the key of each place's article: by its id, or that of a record merged into it, or its DOI.
WITH found AS (
    SELECT decision, place, 0 AS rank, a.key FROM decided_places p JOIN lotka.articles a ON a.id = p.article
    UNION ALL
    SELECT decision, place, 1, r.article FROM decided_places p JOIN lotka.records r ON r.id = p.article
    UNION ALL
    SELECT decision, place, 2, min(i.work) FROM decided_places p JOIN lotka.identifiers i ON (i.scheme, i.value) = ('doi', p.doi)
    GROUP BY decision, place HAVING count(*) = 1
)
SELECT decision, array_agg(key ORDER BY place) AS articles
FROM (
    SELECT DISTINCT ON (decision, place) decision, place, key FROM decided_places LEFT JOIN found USING (decision, place)
    ORDER BY decision, place, rank, key
) best
GROUP BY decision ORDER BY decision
