-- Each set of blocks that one ORCID, source id, author or decision is in.
WITH places AS (
    SELECT block, source_ids || orcid AS marks, classic_id, NULL::integer AS author FROM mentions
    WHERE num_nonnulls(orcid, source_ids, classic_id) > 0
    UNION ALL
    SELECT block, source_ids || ARRAY[orcid, 'decision ' || decision], classic_id, NULL FROM decided_places
    UNION ALL
    SELECT coalesce(held.block, a.block), source_ids || held.orcid, classic_id, author
    FROM (TABLE lotka.authorships UNION ALL TABLE former_places) held LEFT JOIN lotka.authors a ON a.key = stated
    WHERE coalesce(held.block, a.block) IS NOT NULL
),
held_by AS (
    SELECT block, author FROM places WHERE author IS NOT NULL
    UNION SELECT places.block, a.key FROM places JOIN lotka.authors a ON a.id = places.classic_id
),
marked AS (
    SELECT block, unnest(marks) AS mark FROM places
    UNION
    SELECT unnest(ARRAY[h.block, a.block]), author::text FROM held_by h JOIN lotka.authors a ON a.key = author
    WHERE h.block <> a.block
)
SELECT DISTINCT array_agg(block ORDER BY block) FROM marked WHERE mark IS NOT NULL GROUP BY mark HAVING count(*) > 1
