-- Each set of blocks that one ORCID, source id or author is in.
WITH places AS (
    SELECT block, orcid, source_ids, classic_id, NULL::integer AS author FROM mentions
    WHERE num_nonnulls(orcid, source_ids, classic_id) > 0
    UNION ALL
    SELECT block, orcid, source_ids, classic_id, author FROM (TABLE lotka.authorships UNION ALL TABLE former_places) held
    WHERE block IS NOT NULL
),
marked AS (
    SELECT block, unnest(source_ids || ARRAY[orcid, author::text]) AS mark FROM places
    UNION
    SELECT block, a.key::text FROM places JOIN lotka.authors a ON a.id = places.classic_id
    UNION
    SELECT block, author::text FROM author_blocks
)
SELECT DISTINCT array_agg(block ORDER BY block) FROM marked WHERE mark IS NOT NULL GROUP BY mark HAVING count(*) > 1
