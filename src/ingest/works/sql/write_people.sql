ANALYZE people (author, base);

-- Of new namesakes, the one with most articles gets the plainest id.
CREATE TEMP TABLE newcomers AS
SELECT base || CASE WHEN number > 1 THEN '-' || number ELSE '' END AS id,
       words || ' =' || left(lower(base) || CASE WHEN number > 1 THEN number::text ELSE '' END, 40) AS words,
       last_name, first_name, middle_name, orcid, serials
FROM (
    SELECT *, coalesce(taken, 0) + row_number() OVER (
        PARTITION BY base ORDER BY cardinality(serials) DESC, orcid, first_name COLLATE "C", middle_name COLLATE "C", serials
    ) AS number
    FROM people LEFT JOIN (
        SELECT split_part(id, '-', 1) AS base, max(coalesce(substring(id FROM '-([0-9]{1,9})\Z')::bigint, 1)) AS taken
        FROM lotka.authors GROUP BY 1
    ) ids USING (base)
    WHERE author IS NULL
) numbered;

ANALYZE newcomers (id);

INSERT INTO lotka.authors (id, last_name, first_name, middle_name, words, orcid, resolved)
SELECT id, last_name, first_name, middle_name, words, orcid, true FROM newcomers;

-- A classic author keeps the name that their table gives.
WITH renamed AS (
    UPDATE lotka.authors a
    SET (last_name, first_name, middle_name) = (p.last_name, p.first_name, p.middle_name),
        words = p.words || ' ' || substring(a.words FROM '=.*')
    FROM people p
    WHERE p.author = a.key AND a.resolved
      AND (a.last_name, a.first_name, a.middle_name) IS DISTINCT FROM (p.last_name, p.first_name, p.middle_name)
    RETURNING a.id
)
INSERT INTO changed SELECT 'author', id FROM renamed;

WITH found AS (
    SELECT a.key, name, CASE WHEN name IS NOT NULL THEN p.words END AS words
    FROM lotka.authors a JOIN author_blocks b ON b.author = a.key JOIN block_sets USING (block)
    LEFT JOIN people p USING (author)
    LEFT JOIN LATERAL nullif(concat_ws(' ', p.first_name, p.middle_name, p.last_name), a.id) name
           ON p.author IS NOT NULL AND num_nonnulls(a.first_name, a.middle_name, a.last_name) = 0
    WHERE NOT a.resolved
),
named AS (
    UPDATE lotka.authors a SET found_name = name, found_words = found.words FROM found
    WHERE found.key = a.key AND a.found_name IS DISTINCT FROM name
    RETURNING a.id
)
INSERT INTO changed SELECT 'author', id FROM named;

UPDATE lotka.authors a SET orcid = p.orcid FROM people p WHERE p.author = a.key AND a.orcid IS DISTINCT FROM p.orcid;

CREATE TEMP TABLE assigned AS
SELECT author, unnest(serials) AS serial FROM people WHERE author IS NOT NULL
UNION ALL
SELECT a.key, unnest(serials) FROM newcomers JOIN lotka.authors a USING (id);

ANALYZE assigned;

CREATE TEMP TABLE moves AS
SELECT article, pool.author AS former, assigned.author, is_new FROM pool JOIN assigned USING (serial)
WHERE pool.author <> assigned.author;

DELETE FROM lotka.authorships s USING moves m WHERE NOT m.is_new AND (s.article, s.author) = (m.article, m.former);

WITH added AS (
    INSERT INTO lotka.authorships
    SELECT article, assigned.author, position, block, family, given, orcid, source_ids, classic_id, affiliations, countries
    FROM pool JOIN assigned USING (serial) WHERE is_new OR pool.author <> assigned.author
    ORDER BY 1, 2
    RETURNING article, author
)
INSERT INTO relinked
SELECT * FROM added WHERE NOT {first_load} UNION ALL SELECT article, former FROM moves;

INSERT INTO lotka.redirects
SELECT DISTINCT ON (old.id) 'author', old.id, new.id
FROM (SELECT former, author, count(*) FROM moves GROUP BY former, author) m
JOIN lotka.authors old ON old.key = m.former JOIN lotka.authors new ON new.key = m.author
WHERE NOT EXISTS (SELECT FROM assigned WHERE author = m.former)
ORDER BY old.id, m.count DESC, new.id
ON CONFLICT (kind, id) DO UPDATE SET target = excluded.target;
