-- Each set of blocks that one ORCID, source id, author or decision is in. Given some blocks, it lacks none of theirs.
WITH residents AS (SELECT key FROM lotka.authors WHERE block = ANY ($blocks)),
near AS (
    SELECT author, stated, block, orcid, source_ids, classic_id FROM lotka.authorships WHERE block = ANY ($blocks)
    UNION SELECT author, stated, block, orcid, source_ids, classic_id FROM lotka.authorships
          WHERE author = ANY (ARRAY(TABLE residents)) AND (block <> ALL ($blocks) OR stated IS NOT NULL)
    UNION SELECT author, stated, block, orcid, source_ids, classic_id FROM lotka.authorships WHERE stated = ANY (ARRAY(TABLE residents))
),
their_ids AS (
    SELECT unnest(source_ids || orcid) AS id FROM near
    UNION SELECT unnest(source_ids || orcid) FROM mentions WHERE block = ANY ($blocks)
    UNION SELECT unnest(source_ids || orcid) FROM decided_authorships WHERE block = ANY ($blocks)
    UNION SELECT unnest(source_ids || orcid) FROM former_authorships WHERE block = ANY ($blocks)
),
held AS (
    SELECT author, stated, block, orcid, source_ids, classic_id FROM lotka.authorships WHERE $blocks IS NULL
    UNION ALL TABLE near
    UNION ALL
    SELECT author, stated, block, orcid, source_ids, classic_id FROM their_ids, LATERAL (
        SELECT * FROM lotka.authorships
        WHERE (source_ids IS NOT NULL OR orcid IS NOT NULL) AND (source_ids || orcid) @> ARRAY[id] AND block <> ALL ($blocks) OFFSET 0
    ) elsewhere
    WHERE $blocks IS NOT NULL AND id IS NOT NULL
    UNION ALL SELECT author, stated, block, orcid, source_ids, classic_id FROM former_authorships
),
listed AS (
    SELECT block, source_ids || orcid AS ids, classic_id, NULL::integer AS author FROM mentions
    WHERE num_nonnulls(orcid, source_ids, classic_id) > 0
    UNION ALL
    SELECT block, source_ids || ARRAY[orcid, 'decision ' || decision], classic_id, NULL FROM decided_authorships
    UNION ALL
    SELECT coalesce(held.block, a.block), source_ids || held.orcid, classic_id, author
    FROM held LEFT JOIN lotka.authors a ON a.key = stated
    WHERE coalesce(held.block, a.block) IS NOT NULL
),
held_by AS (
    SELECT block, author FROM listed WHERE author IS NOT NULL
    UNION SELECT listed.block, a.key FROM listed JOIN lotka.authors a ON a.id = listed.classic_id
),
linking AS (
    SELECT block, unnest(ids) AS id FROM listed
    UNION
    SELECT unnest(ARRAY[h.block, a.block]), author::text FROM held_by h JOIN lotka.authors a ON a.key = author
    WHERE h.block <> a.block
)
SELECT DISTINCT array_agg(block ORDER BY block) FROM linking WHERE id IS NOT NULL GROUP BY id HAVING count(*) > 1
