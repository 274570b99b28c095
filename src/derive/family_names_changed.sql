-- Recounts the family names of the authors who came, went or were renamed, and gives all who have one that changed.
WITH moved AS (
    SELECT (SELECT name_block FROM lotka.profiles WHERE author = asked) AS old,
           (SELECT block FROM lotka.authors WHERE key = asked AND (SELECT true FROM lotka.authorships WHERE author = asked LIMIT 1)) AS new
    FROM unnest($authors) asked
),
families AS (
    SELECT DISTINCT left(block, -2) AS family FROM moved, unnest(ARRAY[old, new]) block
    WHERE old IS DISTINCT FROM new AND right(block, 1) BETWEEN 'a' AND 'z'
),
counted AS MATERIALIZED (
    SELECT family, greatest(1, least($most, count(*) FILTER (WHERE (
        SELECT true FROM lotka.authors a
        WHERE block = family || ' ' || chr(letter) AND (SELECT true FROM lotka.authorships WHERE author = a.key LIMIT 1) LIMIT 1
    )))) AS initials
    FROM families, generate_series(ascii('a'), ascii('z')) letter GROUP BY family
),
changed AS (
    SELECT * FROM counted c WHERE initials <> coalesce((SELECT initials FROM lotka.family_names WHERE family = c.family), 1)
),
gone AS (DELETE FROM lotka.family_names WHERE family = ANY (ARRAY(SELECT family FROM changed WHERE initials = 1))),
stored AS (
    INSERT INTO lotka.family_names SELECT * FROM changed WHERE initials > 1
    ON CONFLICT (family) DO UPDATE SET initials = excluded.initials
)
SELECT ARRAY(
    SELECT key FROM changed, LATERAL (SELECT key FROM lotka.authors WHERE block >= family || ' ' AND block < family || '!' OFFSET 0) relatives
)
