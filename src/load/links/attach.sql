-- The nodes that are new or gone, and those that an article which changed has, or had.
CREATE TEMP TABLE reattaching AS
WITH keys AS (SELECT {node_key} AS key FROM ({article_names}) names WHERE article = ANY ($articles))
SELECT * FROM (
    SELECT node FROM unnest($came_or_went) node WHERE node < 0
    UNION SELECT node FROM lotka.attachments WHERE work = ANY ($articles::bigint[])
    UNION SELECT key FROM lotka.nodes JOIN keys USING (key)
    UNION SELECT node FROM lotka.node_names JOIN keys USING (key)
    UNION SELECT key FROM lotka.node_names WHERE node = ANY ($came_or_went)
) nodes
WHERE NOT $all;

ANALYZE reattaching;

CREATE TEMP TABLE sought AS
SELECT key AS node, name, 0 AS place, NULL::bigint AS key FROM lotka.nodes
WHERE key < 0 AND ($all OR key = ANY (ARRAY(TABLE reattaching)))
UNION ALL
SELECT node, name, place, key FROM lotka.node_names WHERE $all OR node = ANY (ARRAY(TABLE reattaching));

ANALYZE sought (name, key);

-- A name that several articles have stands for the one with the lowest id.
CREATE TEMP TABLE attached AS
SELECT DISTINCT ON (node) node, work FROM (
    SELECT node, article::bigint AS work, place, id FROM ({articles_sought}) found
    UNION ALL
    SELECT node, key, NULL, NULL FROM sought WHERE key IS NOT NULL AND place = 0
    UNION ALL
    -- A PMID, say, that another link gives together with a DOI.
    SELECT sought.node, best.key, NULL, NULL
    FROM sought JOIN lotka.node_names other ON other.key = sought.node
    JOIN lotka.node_names best ON best.node = other.node AND best.place = 0
    WHERE other.place > 0 AND other.name NOT LIKE 'doi:%' AND EXISTS (SELECT FROM lotka.node_names)
) candidates
ORDER BY node, place NULLS LAST, id, work;

ANALYZE attached;

WITH gone AS (
    DELETE FROM lotka.attachments old
    WHERE ($all OR node = ANY (ARRAY(TABLE reattaching)))
      AND NOT EXISTS (SELECT FROM attached new WHERE (new.node, new.work) = (old.node, old.work))
    RETURNING node, work
)
SELECT * FROM gone WHERE NOT $all;

WITH added AS (
    INSERT INTO lotka.attachments
    SELECT * FROM attached new WHERE NOT EXISTS (SELECT FROM lotka.attachments WHERE node = new.node) ORDER BY node
    RETURNING node, work
)
SELECT * FROM added WHERE NOT $all;
