CREATE TEMP TABLE person_keys AS
SELECT person, author FROM people WHERE author IS NOT NULL
UNION ALL
SELECT person, key FROM newcomers JOIN lotka.authors USING (id);

ANALYZE person_keys, assigned;

CREATE TEMP TABLE moves AS
SELECT article, place, former, author, stated FROM assigned JOIN person_keys USING (person) WHERE former <> author;

ANALYZE moves;

-- All go before any comes back, since two may change places.
CREATE TEMP TABLE moved_places AS
WITH gone AS (
    DELETE FROM lotka.authorships s USING moves m WHERE m.place IS NULL AND (s.article, s.author) = (m.article, m.former)
    RETURNING s.article, m.author, position, block, family, given, orcid, source_ids, classic_id, affiliations, countries, m.stated
)
TABLE gone;

WITH added AS (
    INSERT INTO lotka.authorships
    SELECT article, author, position, block, family, given, orcid, source_ids, classic_id, affiliations, countries, stated
    FROM mentions JOIN assigned USING (article, place) JOIN person_keys USING (person)
    UNION ALL TABLE moved_places
    ORDER BY 1, 2
    RETURNING article, author
)
INSERT INTO relinked
SELECT * FROM (TABLE added UNION ALL SELECT article, former FROM moves) touched WHERE NOT {first_load};

INSERT INTO rewritten SELECT article FROM relinked EXCEPT TABLE rewritten;
ANALYZE relinked, rewritten;

INSERT INTO lotka.redirects
SELECT DISTINCT ON (id) 'author', id, target FROM (
    SELECT unnest(absorbed) AS id, a.id AS target, NULL::bigint AS places
    FROM people JOIN person_keys k USING (person) JOIN lotka.authors a ON a.key = k.author WHERE absorbed IS NOT NULL
    UNION ALL
    SELECT old.id, new.id, m.count FROM (
        SELECT former, author, count(*) FROM moves WHERE NOT EXISTS (SELECT FROM person_keys WHERE author = former)
        GROUP BY former, author
    ) m
    JOIN lotka.authors old ON old.key = m.former JOIN lotka.authors new ON new.key = m.author
) leads
ORDER BY id, places DESC NULLS FIRST, target
ON CONFLICT (kind, id) DO UPDATE SET target = excluded.target WHERE redirects.target <> excluded.target;

-- As in write_stored_figures.sql.
DELETE FROM lotka.stored_figures
WHERE {keep_figures} AND author IN (SELECT unnest(ARRAY[former, author]) FROM moves WHERE stated IS NOT NULL);

DROP TABLE mentions CASCADE;
