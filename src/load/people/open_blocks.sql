-- The blocks in which there is more to go by than a classic table's word.
SELECT ARRAY(
    SELECT block FROM lotka.authorships WHERE block IS NOT NULL AND $blocks IS NULL
    UNION SELECT asked COLLATE "C" FROM unnest($blocks) asked WHERE (SELECT true FROM lotka.authorships WHERE block = asked LIMIT 1)
    UNION SELECT a.block FROM lotka.authorships s JOIN lotka.authors a ON a.key = s.stated
          WHERE s.stated IS NOT NULL AND ($blocks IS NULL OR a.block = ANY ($blocks))
    UNION SELECT block FROM decided_authorships WHERE $blocks IS NULL OR block = ANY ($blocks)
    UNION SELECT block FROM lotka.authors WHERE $is_splitting AND ($blocks IS NULL OR block = ANY ($blocks))
)
