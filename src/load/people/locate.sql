ANALYZE decided_authorships;

-- For each decision, the key of each authorship's article: by its id, or that of a record merged into it, or its DOI.
WITH found AS (
    SELECT decision, ordinal, 0 AS rank, a.key FROM decided_authorships p JOIN lotka.articles a ON a.id = p.article
    UNION ALL
    SELECT decision, ordinal, 1, r.article FROM decided_authorships p JOIN lotka.records r ON r.id = p.article
    UNION ALL
    SELECT decision, ordinal, 2, min(i.work) FROM decided_authorships p JOIN lotka.identifiers i ON (i.scheme, i.value) = ('doi', p.doi)
    GROUP BY decision, ordinal HAVING count(*) = 1
)
SELECT decision, array_agg(key ORDER BY ordinal) AS articles
FROM (
    SELECT DISTINCT ON (decision, ordinal) decision, ordinal, key FROM decided_authorships LEFT JOIN found USING (decision, ordinal)
    ORDER BY decision, ordinal, rank, key
) best
GROUP BY decision ORDER BY decision
