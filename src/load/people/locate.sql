ANALYZE decided_authorships;

-- For each decision, the key of each authorship's article: by its id, or that of a record merged into it, or its DOI, or
-- where its id has led since its source was removed.
WITH RECURSIVE trail (id, target) AS (
    SELECT id, target FROM lotka.redirects WHERE kind = 'article' AND id IN (SELECT article FROM decided_authorships)
    UNION
    SELECT trail.id, next.target FROM trail JOIN lotka.redirects next ON next.kind = 'article' AND next.id = trail.target
),
found AS (
    SELECT decision, ordinal, 0 AS rank, a.key FROM decided_authorships p JOIN lotka.articles a ON a.id = p.article
    UNION ALL
    SELECT decision, ordinal, 1, r.article FROM decided_authorships p JOIN lotka.records r ON r.id = p.article
    UNION ALL
    SELECT decision, ordinal, 2, min(i.work) FROM decided_authorships p JOIN lotka.identifiers i ON (i.scheme, i.value) = ('doi', p.doi)
    GROUP BY decision, ordinal HAVING count(*) = 1
    UNION ALL
    SELECT decision, ordinal, 3, a.key FROM decided_authorships p JOIN trail ON trail.id = p.article JOIN lotka.articles a ON a.id = target
)
SELECT decision, array_agg(key ORDER BY ordinal) AS articles
FROM (
    SELECT DISTINCT ON (decision, ordinal) decision, ordinal, key FROM decided_authorships LEFT JOIN found USING (decision, ordinal)
    ORDER BY decision, ordinal, rank, key
) best
GROUP BY decision ORDER BY decision
