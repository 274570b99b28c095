-- The plainest id with this base that was never given out.
WITH RECURSIVE tried (id, number) AS (
    SELECT $1::text COLLATE "C", 1
    UNION ALL
    SELECT ($1 || '-' || number + 1) COLLATE "C", number + 1 FROM tried
    WHERE EXISTS (SELECT FROM lotka.authors WHERE id = tried.id)
       OR EXISTS (SELECT FROM lotka.redirects WHERE kind = 'author' AND id = tried.id)
)
SELECT id FROM tried ORDER BY number DESC LIMIT 1
