-- A work outside the collection is called as in lists of references.
SELECT data_version, asked.work, title, coalesce(a.id, (
    SELECT min(name) FROM lotka.nodes
    WHERE key = ANY (asked.work || ARRAY(SELECT node FROM lotka.attachments t WHERE t.work = asked.work))
)) AS id
FROM (SELECT data_version FROM lotka.warehouse) warehouse LEFT JOIN unnest($works) asked (work) ON true
LEFT JOIN LATERAL (SELECT id, title FROM lotka.articles WHERE key = asked.work OFFSET 0) a ON true
