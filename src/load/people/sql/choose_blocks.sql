ANALYZE linked_blocks;

CREATE TEMP TABLE block_sets AS
-- Elsewhere, a classic table's word is all there is.
WITH open_blocks AS (
    SELECT block FROM lotka.authorships WHERE block IS NOT NULL
    UNION SELECT a.block FROM lotka.authorships s JOIN lotka.authors a ON a.key = s.stated
    UNION SELECT block FROM decided_places
    UNION SELECT block FROM linked_blocks
    UNION SELECT block FROM lotka.authors WHERE {split_namesakes} OR {was_split}
),
stirred_blocks AS (
    SELECT block FROM mentions
    UNION SELECT block FROM former_places WHERE block IS NOT NULL
    UNION SELECT block FROM decided_places WHERE is_new
    UNION SELECT block FROM open_blocks WHERE {regroup_all}
    -- A classic author who is new, renamed or on other bylines may draw places, or let them go.
    UNION SELECT block FROM lotka.authors JOIN open_blocks USING (block)
          WHERE NOT {regroup_all} AND key IN (
              SELECT author FROM relinked UNION SELECT key FROM changed JOIN lotka.authors USING (id) WHERE kind = 'author'
          )
)
SELECT block, -1 - link::bigint AS set FROM linked_blocks
WHERE link IN (SELECT link FROM linked_blocks JOIN stirred_blocks USING (block))
UNION ALL
SELECT block, row_number() OVER () FROM stirred_blocks s WHERE NOT EXISTS (SELECT FROM linked_blocks WHERE block = s.block);

ANALYZE block_sets;
