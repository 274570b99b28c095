-- The articles whose links changed, and those cited by a work that is now another, or has other authors.
WITH altered AS (
    SELECT unnest($reattached || $bylines::bigint[]) AS node
    UNION SELECT node FROM lotka.attachments WHERE work = ANY ($bylines::bigint[])
),
reached AS (
    SELECT unnest($nodes) AS node
    UNION SELECT unnest(cites) FROM lotka.nodes WHERE key IN (TABLE altered)
)
SELECT ARRAY(
    SELECT work::integer FROM (
        SELECT coalesce(work, node) AS work FROM reached LEFT JOIN lotka.attachments USING (node) UNION SELECT unnest($works)
    ) works
    WHERE work >= 0
)
