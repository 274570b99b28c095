-- The blocks of keys in which some article came, went or changed.
SELECT DISTINCT key / $1 AS block FROM (
    SELECT generate_series(0, greatest((SELECT max(key) FROM lotka.articles), (SELECT max(block) * $1 FROM lotka.shelves)), $1)
    WHERE {everyone} OR {all_links}
    UNION ALL
    SELECT * FROM (
        TABLE rewritten UNION ALL SELECT article FROM relinked UNION ALL TABLE unstated UNION ALL TABLE recounted UNION ALL TABLE redone
    ) altered
    WHERE NOT ({everyone} OR {all_links})
) stale (key)
ORDER BY block
