-- The articles that a text names: by a record's id or its own, or else by an identifier.
WITH by_id AS (
    SELECT article AS key, id FROM lotka.records WHERE id = $id UNION SELECT key, id FROM lotka.articles WHERE id = $id
),
found AS (
    TABLE by_id
    UNION ALL
    SELECT key, id FROM lotka.identifiers JOIN lotka.articles ON key = work
    WHERE (scheme, value) = ($scheme, $value) AND NOT EXISTS (TABLE by_id)
)
SELECT key, found.id,
       found.id || ARRAY(SELECT DISTINCT id FROM lotka.records WHERE article = found.key AND id <> found.id ORDER BY 1) AS records,
       coalesce(
           (SELECT body::json ->> 'title' FROM lotka.records r JOIN lotka.record_bodies ON record = r.key WHERE r.id = found.id LIMIT 1),
           title, ''
       ) AS title
FROM found JOIN lotka.articles USING (key) ORDER BY found.id
