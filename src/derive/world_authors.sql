-- Of the authors on whose articles an id stands, it is that with most of them, as a look-up by the id lists first.
WITH touched AS MATERIALIZED (
    SELECT source_id FROM lotka.world_authors WHERE $authors IS NULL OR author = ANY ($authors)
    UNION
    SELECT source_id FROM lotka.world_authors WHERE source_id IN (
        SELECT unnest(source_ids) FROM lotka.authorships WHERE author = ANY ($authors)
        UNION ALL SELECT 'local:' || id FROM lotka.authors WHERE key = ANY ($authors)
    )
),
classic AS (
    SELECT source_id, key FROM touched JOIN lotka.authors ON id = substr(source_id, length('local:') + 1)
    WHERE starts_with(source_id, 'local:') AND NOT resolved
),
bearers AS (
    SELECT source_id, author, count(*) AS articles
    FROM lotka.authorships, unnest(source_ids) source_id
    WHERE $authors IS NULL AND source_id IN (TABLE touched) GROUP BY 1, 2
    UNION ALL
    SELECT source_id, author, count(*)
    FROM touched JOIN lotka.authorships
        ON (source_ids IS NOT NULL OR orcid IS NOT NULL) AND (source_ids || orcid) @> ARRAY[source_id]
    WHERE $authors IS NOT NULL GROUP BY 1, 2
    UNION ALL
    SELECT source_id, author, count(*) FROM classic JOIN lotka.authorships ON author = key AND stated IS NULL GROUP BY 1, 2
    UNION ALL
    -- A decision has given these to someone else.
    SELECT source_id, author, count(*) FROM classic JOIN lotka.authorships ON stated = key GROUP BY 1, 2
),
found AS (
    SELECT DISTINCT ON (source_id) source_id, author FROM bearers JOIN lotka.profiles USING (author)
    ORDER BY source_id, bearers.articles DESC, id
)
UPDATE lotka.world_authors w SET author = found.author
FROM touched LEFT JOIN found USING (source_id)
WHERE w.source_id = touched.source_id AND w.author IS DISTINCT FROM found.author
