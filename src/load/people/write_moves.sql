CREATE TEMP TABLE person_keys AS
SELECT person, author FROM people WHERE author IS NOT NULL
UNION ALL
SELECT person, key FROM newcomers JOIN lotka.authors USING (id);

ANALYZE person_keys, assigned;

CREATE TEMP TABLE moves AS
SELECT article, ordinal, former, author, stated FROM assigned JOIN person_keys USING (person) WHERE former <> author;

ANALYZE moves;

CREATE TEMP TABLE moved_authorships AS
SELECT s.article, m.author, position, block, family, given, orcid, source_ids, classic_id, affiliations, countries, m.stated,
       addresses, emails
FROM moves m JOIN lotka.authorships s ON (s.article, s.author) = (m.article, m.former) WHERE m.ordinal IS NULL;

-- An id that is someone's again, as after an undo, leads to nobody else even if they later lose their articles.
DELETE FROM lotka.redirects r USING lotka.authors a
WHERE r.kind = 'author' AND r.id = a.id AND a.key IN (SELECT author FROM moves);

INSERT INTO lotka.redirects
SELECT DISTINCT ON (id) 'author', id, target FROM (
    SELECT unnest(absorbed) AS id, a.id AS target, NULL::bigint AS articles
    FROM people JOIN person_keys k USING (person) JOIN lotka.authors a ON a.key = k.author WHERE absorbed IS NOT NULL
    UNION ALL
    SELECT old.id, new.id, m.count FROM (
        SELECT former, author, count(*) FROM (
            SELECT former, author FROM moves
            UNION ALL
            -- A name that is now read differently, as without its suffix, is in another block and inherits no author.
            SELECT f.author, k.author
            FROM former_authorships f JOIN mentions m USING (article, position)
            JOIN assigned a USING (article, ordinal) JOIN person_keys k USING (person)
            WHERE f.block <> m.block AND f.classic_id IS NULL AND a.former IS NULL
              AND strpos(lower(concat(' ', f.family, ' ', f.given, ' ')), lower(concat(' ', m.family, ' '))) > 0
        ) passed
        WHERE NOT EXISTS (SELECT FROM person_keys WHERE author = former) GROUP BY former, author
    ) m
    JOIN lotka.authors old ON old.key = m.former JOIN lotka.authors new ON new.key = m.author
) leads
ORDER BY id, articles DESC NULLS FIRST, target
ON CONFLICT (kind, id) DO UPDATE SET target = excluded.target WHERE redirects.target <> excluded.target;

-- A table's figures are not those of an author who has gained or lost some of its articles.
DELETE FROM lotka.stored_figures
WHERE $keep_figures AND author IN (SELECT unnest(ARRAY[former, author]) FROM moves WHERE stated IS NOT NULL);
