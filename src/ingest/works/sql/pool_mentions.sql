ANALYZE linked_blocks;

CREATE TEMP TABLE block_sets AS
WITH stirred_blocks AS (
    SELECT block FROM mentions
    UNION SELECT block FROM former_places WHERE block IS NOT NULL
    -- A classic author who is new, renamed or gone may draw places, or let them go.
    UNION SELECT block FROM author_blocks b JOIN lotka.authors a ON a.key = b.author
          WHERE NOT a.resolved AND a.id IN (SELECT id FROM changed WHERE kind = 'author')
    UNION SELECT block FROM lotka.authorships s
          WHERE block IS NOT NULL AND ({replace} OR {mirror}) AND NOT EXISTS (SELECT FROM lotka.authors WHERE key = s.author)
)
SELECT block, -1 - link::bigint AS set FROM linked_blocks
WHERE link IN (SELECT link FROM linked_blocks JOIN stirred_blocks USING (block))
UNION ALL
SELECT block, row_number() OVER () FROM stirred_blocks s WHERE NOT EXISTS (SELECT FROM linked_blocks WHERE block = s.block);

ANALYZE block_sets;

-- The new places, and the standing ones in those blocks.
CREATE TEMP TABLE pool AS
SELECT row_number() OVER () AS serial, * FROM (
    SELECT true AS is_new, article, i.author, position, place, block, family, given, orcid, source_ids, classic_id,
           affiliations, countries
    FROM mentions LEFT JOIN inherited i USING (article, block, number)
    UNION ALL
    SELECT false, article, author, position, position, block, family, given, orcid, source_ids, classic_id,
           affiliations, countries
    FROM lotka.authorships JOIN block_sets USING (block)
) places;

DROP TABLE mentions;
ANALYZE pool (serial, is_new, article, author, block, classic_id);
