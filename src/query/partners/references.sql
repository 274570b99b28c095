-- The works that some articles cite, each with all the articles that cite it. Each step is a look-up by key.
-- A reference with no identifier has no name, and is a link only to an article.
WITH links AS MATERIALIZED (
    SELECT article, node, is_identified, coalesce((SELECT t.work FROM lotka.attachments t WHERE t.node = listed.node), node) AS work
    FROM unnest($articles) article, LATERAL (
        SELECT node, is_identified FROM lotka.nodes, LATERAL (
            SELECT node, count(*) = 1 AS is_identified FROM unnest(cites || unidentified) node GROUP BY node
        ) each
        WHERE key = ANY (article::bigint || ARRAY(SELECT node FROM lotka.attachments t WHERE t.work = article)) OFFSET 0
    ) listed
),
cited AS MATERIALIZED (
    -- A node is the hash of a name, and so orders equals the same way in any warehouse.
    SELECT work, count(DISTINCT article) AS own, min(node) AS first_node,
           work || ARRAY(SELECT node FROM lotka.attachments t WHERE t.work = links.work) AS nodes
    FROM links WHERE work <> article AND (is_identified OR work >= 0) GROUP BY work
),
sized AS MATERIALIZED (
    -- An array's header has 20 to 24 bytes. `cardinality` would read the whole of a long one.
    SELECT *, (
        SELECT sum((pg_column_size(cited_by) - 20) / 8) FROM lotka.nodes WHERE key = ANY (nodes) AND (name IS NOT NULL OR work >= 0)
    ) AS uses
    FROM cited
),
shared AS MATERIALIZED (
    SELECT *, sum(uses) OVER (ORDER BY own::float8 / uses DESC, own DESC, first_node, work) AS total
    FROM sized WHERE uses > own
)
SELECT data_version, (SELECT count(*) FROM shared WHERE total > $most) AS left_out, work, own, ARRAY(
    SELECT DISTINCT citer::integer FROM (
        SELECT coalesce(CASE WHEN node < 0 THEN (SELECT t.work FROM lotka.attachments t WHERE t.node = listed.node) END, node) AS citer
        FROM (
            SELECT unnest(cited_by) AS node FROM lotka.nodes WHERE key = ANY (taken.nodes) AND (name IS NOT NULL OR taken.work >= 0)
        ) listed
        OFFSET 0
    ) citing
    WHERE citer >= 0 AND citer <> taken.work
) AS citers
FROM lotka.warehouse LEFT JOIN shared taken ON total <= $most
ORDER BY total
