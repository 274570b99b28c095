-- The nodes that an article cites, each with the work that it stands for. Each step is a look-up by key.
WITH cited AS MATERIALIZED (
    SELECT listed.node, coalesce(t.work, listed.node) AS work, t.matched_by
    FROM (
        SELECT DISTINCT unnest(cites) AS node FROM lotka.nodes
        WHERE key = ANY ($article || ARRAY(SELECT node FROM lotka.attachments WHERE work = $article))
    ) listed
    LEFT JOIN LATERAL (SELECT work, matched_by FROM lotka.attachments WHERE node = listed.node OFFSET 0) t ON true
)
SELECT data_version, cited.*, described.*
FROM lotka.warehouse LEFT JOIN (cited CROSS JOIN LATERAL (
    SELECT a.id, a.id AS article_id, a.dois[1] AS doi, a.year, a.title, NULL::text AS author, NULL::text AS source
    FROM lotka.articles a WHERE a.key = cited.work
    UNION ALL
    SELECT id, NULL, doi, year, NULL, author, source FROM ({cited_works}) outside WHERE outside.work = cited.work
    OFFSET 0
) described) ON true
ORDER BY described.id COLLATE "C", cited.matched_by NULLS FIRST
