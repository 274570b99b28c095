-- The names that are new, gone or matched anew, those that an article which changed has or had, and all that a link or a
-- text ties to those.
CREATE TEMP TABLE reattaching AS
WITH RECURSIVE keys AS (SELECT {node_key} AS key FROM ({article_names}) names WHERE article = ANY ($articles)),
reached (node) AS (
    SELECT * FROM (
        SELECT node FROM unnest($unsettled) node WHERE node < 0
        UNION SELECT node FROM lotka.attachments WHERE work = ANY ($articles::bigint[])
        UNION SELECT key FROM lotka.nodes JOIN keys USING (key)
        UNION SELECT node FROM lotka.node_names JOIN keys USING (key)
    ) changed
    WHERE NOT $all
    UNION
    SELECT unnest(ARRAY(
        SELECT key FROM lotka.node_names n WHERE n.node = reached.node
        UNION ALL SELECT n.node FROM lotka.node_names n WHERE key = reached.node
        UNION ALL SELECT work FROM lotka.text_matches WHERE name = reached.node AND work < 0
        UNION ALL SELECT name FROM lotka.text_matches WHERE work = reached.node AND work < 0
    ))
    FROM reached
)
TABLE reached;

ANALYZE reattaching;

CREATE TEMP TABLE sought AS
SELECT key AS node, name, 0 AS place, NULL::bigint AS key FROM lotka.nodes
WHERE key < 0 AND name IS NOT NULL AND ($all OR key = ANY (ARRAY(TABLE reattaching)))
UNION ALL
SELECT node, name, place, key FROM lotka.node_names WHERE $all OR node = ANY (ARRAY(TABLE reattaching));

ANALYZE sought (name, key);

-- Where each name leads: to an article, or to a better name. One that several articles have leads to the lowest id.
-- A name may be no node, but only one of a node's several.
CREATE TEMP TABLE steps AS
WITH found AS MATERIALIZED ({articles_sought}),
best AS MATERIALIZED (SELECT node, key, split_part(name, ':', 1) AS scheme FROM sought WHERE key IS NOT NULL AND place = 0),
texts AS (
    SELECT name, (key & 7)::integer AS kind, CASE WHEN bool_and(work IS NOT NULL) AND min(work) = max(work) THEN min(work) END AS work
    FROM lotka.text_matches WHERE $all OR name = ANY (ARRAY(TABLE reattaching)) GROUP BY 1, 2
)
SELECT DISTINCT ON (node) node, work, matched_by, way IN (1, 3) AS is_node FROM (
    SELECT node, article::bigint AS work, NULL::integer AS matched_by, 1 AS way, place, id FROM found
    UNION ALL
    SELECT key, article, NULL, 2, 0, id FROM found WHERE key IS NOT NULL
    UNION ALL
    SELECT node, key, NULL, 3, 0, NULL FROM best
    UNION ALL
    -- A DOI, say, that a link gives together with the OpenAlex id of an article that has no DOI.
    SELECT best.key, article, NULL, 4, place, id FROM found JOIN best USING (node)
    WHERE place > 0 AND (SELECT true FROM lotka.identifiers i WHERE i.work = article AND i.scheme = best.scheme LIMIT 1) IS NULL
    UNION ALL
    -- A PMID, say, that a link gives together with a DOI.
    SELECT sought.key, best.key, NULL, 5, 0, NULL FROM sought JOIN best USING (node) WHERE place > 0 AND name NOT LIKE 'doi:%'
    UNION ALL
    -- The surest kind of key that says anything decides, even if it is ambiguous.
    SELECT name, work, kind, 6, kind, NULL FROM texts
) candidates
ORDER BY node, way, place, id, work;

ANALYZE steps (node, work);

-- Links that disagree on the best name can make a circle, so the steps are bounded.
CREATE TEMP TABLE attached AS
WITH RECURSIVE path AS (
    SELECT node, work, matched_by, 0 AS length FROM steps
    WHERE work IS NOT NULL AND (is_node OR (SELECT true FROM lotka.nodes WHERE key = node))
    UNION ALL
    SELECT path.node, next.work, greatest(path.matched_by, next.matched_by), length + 1
    FROM path JOIN steps next ON next.node = path.work WHERE path.work < 0 AND next.work IS NOT NULL AND length < 7
)
SELECT * FROM (SELECT DISTINCT ON (node) node, work, matched_by FROM path ORDER BY node, length DESC) ends WHERE work <> node;

ANALYZE attached;

WITH gone AS (
    DELETE FROM lotka.attachments old
    WHERE ($all OR node = ANY (ARRAY(TABLE reattaching))) AND NOT EXISTS (
        SELECT FROM attached new
        WHERE (new.node, new.work) = (old.node, old.work) AND new.matched_by IS NOT DISTINCT FROM old.matched_by
    )
    RETURNING node, work
)
SELECT *, false AS is_new_match FROM gone WHERE NOT $all;

WITH added AS (
    INSERT INTO lotka.attachments
    SELECT * FROM attached new WHERE NOT EXISTS (SELECT FROM lotka.attachments WHERE node = new.node) ORDER BY node
    RETURNING node, work, matched_by IS NOT NULL AND work >= 0 AS is_new_match
)
SELECT * FROM added WHERE NOT $all OR is_new_match;
