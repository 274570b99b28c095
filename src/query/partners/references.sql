-- The works that some articles cite, each with all the articles that cite it. Each step is a look-up by key.
WITH links AS MATERIALIZED (
    SELECT article, node, coalesce((SELECT t.work FROM lotka.attachments t WHERE t.node = listed.node), node) AS work
    FROM unnest($articles) article, LATERAL (
        SELECT unnest(cites) AS node FROM lotka.nodes
        WHERE key = ANY (article::bigint || ARRAY(SELECT node FROM lotka.attachments t WHERE t.work = article)) OFFSET 0
    ) listed
),
cited AS MATERIALIZED (
    -- A node is the hash of a name, and so orders equals the same way in any warehouse.
    SELECT work, count(DISTINCT article) AS own, min(node) AS first_node,
           work || ARRAY(SELECT node FROM lotka.attachments t WHERE t.work = links.work) AS nodes
    FROM links WHERE work <> article GROUP BY work
),
sized AS MATERIALIZED (
    -- An array's header has 20 to 24 bytes. `cardinality` would read the whole of a long one.
    SELECT *, (SELECT sum((pg_column_size(cited_by) - 20) / 8) FROM lotka.nodes WHERE key = ANY (nodes)) AS uses FROM cited
),
shared AS MATERIALIZED (
    SELECT *, sum(uses) OVER (ORDER BY own::float8 / uses DESC, own DESC, first_node, work) AS total
    FROM sized WHERE uses > own
)
SELECT data_version, (SELECT count(*) FROM shared WHERE total > $most) AS left_out, work, own, ARRAY(
    SELECT DISTINCT citer::integer FROM (
        SELECT coalesce(CASE WHEN node < 0 THEN (SELECT t.work FROM lotka.attachments t WHERE t.node = listed.node) END, node) AS citer
        FROM (SELECT unnest(cited_by) AS node FROM lotka.nodes WHERE key = ANY (taken.nodes)) listed OFFSET 0
    ) citing
    WHERE citer >= 0 AND citer <> taken.work
) AS citers
FROM lotka.warehouse LEFT JOIN shared taken ON total <= $most
ORDER BY total
