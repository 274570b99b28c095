-- The articles whose links changed, and those cited by a work that is now another, or has other authors.
INSERT INTO recounted
WITH altered AS (
    SELECT node FROM moved
    UNION SELECT article FROM relinked
    UNION SELECT node FROM lotka.attachments WHERE work IN (SELECT article FROM relinked)
),
reached AS (
    SELECT key AS node FROM stirred_nodes
    UNION SELECT unnest(cites) FROM lotka.nodes WHERE key IN (SELECT node FROM altered)
)
SELECT work FROM (
    SELECT coalesce(work, node) AS work FROM reached LEFT JOIN lotka.attachments USING (node)
    UNION SELECT work FROM moved
    UNION SELECT key FROM rewritten
    UNION SELECT article FROM unstated
) works
WHERE work >= 0 AND NOT {wholesale};

ANALYZE recounted;

DELETE FROM lotka.link_counts WHERE {wholesale} OR article IN (SELECT article FROM recounted);
DELETE FROM lotka.self_citations WHERE {wholesale} OR article IN (SELECT article FROM recounted);

CREATE TEMP VIEW citers AS
SELECT work::integer AS article, cited_by, self_citers
FROM (
    SELECT node, work FROM lotka.attachments WHERE work >= 0 AND {wholesale}
    UNION ALL SELECT key, key FROM lotka.nodes WHERE key >= 0 AND {wholesale}
    UNION ALL SELECT node, work FROM lotka.attachments JOIN recounted ON article = work
    UNION ALL SELECT article, article FROM recounted
) owned
JOIN lotka.nodes ON key = node
WHERE cited_by IS NOT NULL;

CREATE TEMP TABLE needed AS
SELECT node, work FROM (SELECT DISTINCT unnest(cited_by || article::bigint) AS node FROM citers WHERE NOT {wholesale}) ends
LEFT JOIN lotka.attachments USING (node);

ANALYZE needed;

CREATE TEMP VIEW needed_attachments AS
SELECT node, work FROM needed WHERE work IS NOT NULL UNION ALL SELECT node, work FROM lotka.attachments WHERE {wholesale};

CREATE TEMP VIEW needed_bylines AS
SELECT article, array_agg(author) FROM lotka.authorships WHERE {wholesale} GROUP BY article
UNION ALL
SELECT article, array_agg(author) FROM lotka.authorships
WHERE article IN (SELECT coalesce(work, node) FROM needed) AND NOT {wholesale} GROUP BY article;
