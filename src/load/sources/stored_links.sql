-- Those between two names, but for the ones that enrichment gives anyway.
WITH links AS (
    SELECT key AS cited, unnest(cited_by) AS citing, self_citers FROM lotka.nodes WHERE key < 0
)
SELECT citing, cited, n.year, citing = ANY (coalesce(links.self_citers, '{}'))
FROM links JOIN lotka.nodes n ON n.key = citing
WHERE citing < 0 AND NOT EXISTS (
    SELECT FROM (SELECT node, subject AS name FROM lotka.dataset_uses WHERE kind = 'citation') uses
    WHERE node = citing AND {node_key} = cited
)
