-- The work that an id names: an article's key, or else that of a work which only links know. No row if there is none.
SELECT work FROM (
    SELECT coalesce({article_key}::bigint, (
        SELECT coalesce((SELECT work FROM lotka.attachments WHERE node = named.node), node)
        FROM (SELECT key AS node FROM lotka.nodes WHERE key = $node UNION ALL SELECT node FROM lotka.node_names WHERE key = $node) named
        ORDER BY node <> $node, node LIMIT 1
    )) AS work
    OFFSET 0
) found
WHERE work IS NOT NULL
