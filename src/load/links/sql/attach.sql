ANALYZE stirred_nodes, unstated, lotka.nodes (key), lotka.node_names (node, key), lotka.identifiers;

-- The nodes that are new or gone, and those that an article which changed has, or had.
CREATE TEMP TABLE reattaching AS
WITH keys AS (SELECT {node_key} AS key FROM ({article_names}) names WHERE article IN (SELECT key FROM rewritten))
SELECT * FROM (
    SELECT key AS node FROM stirred_nodes WHERE came_or_went AND key < 0
    UNION SELECT node FROM lotka.attachments WHERE work IN (SELECT key FROM rewritten UNION ALL SELECT article FROM unstated)
    UNION SELECT key FROM lotka.nodes JOIN keys USING (key)
    UNION SELECT node FROM lotka.node_names JOIN keys USING (key)
    UNION SELECT n.key FROM lotka.node_names n JOIN stirred_nodes s ON s.key = node WHERE came_or_went
) nodes
WHERE NOT {wholesale};

ANALYZE reattaching;

CREATE TEMP TABLE sought AS
SELECT key AS node, name, 0 AS place, NULL::bigint AS key FROM lotka.nodes
WHERE key < 0 AND ({wholesale} OR key IN (SELECT node FROM reattaching))
UNION ALL
SELECT node, name, place, key FROM lotka.node_names WHERE {wholesale} OR node IN (SELECT node FROM reattaching);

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
    WHERE ({wholesale} OR node IN (SELECT node FROM reattaching))
      AND NOT EXISTS (SELECT FROM attached new WHERE (new.node, new.work) = (old.node, old.work))
    RETURNING node, work
)
INSERT INTO moved TABLE gone;

WITH added AS (
    INSERT INTO lotka.attachments
    SELECT * FROM attached new WHERE NOT EXISTS (SELECT FROM lotka.attachments WHERE node = new.node) ORDER BY node
    RETURNING node, work
)
INSERT INTO moved SELECT * FROM added WHERE NOT {wholesale};

ANALYZE moved, lotka.attachments;
