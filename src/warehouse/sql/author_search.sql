WITH {standings},
begun AS MATERIALIZED (
    SELECT author, id, publications,
           CASE WHEN id = $text THEN 0
                WHEN ts_match_vq(words, (SELECT $exact::tsquery)) THEN 0
                WHEN ts_match_vq(words, (SELECT $whole_or_id::tsquery)) THEN 1
                ELSE $prefix_tier END AS tier
    FROM lotka.profiles
    WHERE words @@ (SELECT $indexed::tsquery) AND ts_match_vq(words, (SELECT $begins::tsquery))
),
-- Of the hundreds of spellings, only those that someone has, since a search slows with each. Place 0 is the id's.
spellings AS (
    SELECT place, '(' || string_agg(spelling, ' | ') || ')' AS choice
    FROM unnest($places::integer[], $spellings::text[]) tried (place, spelling)
    WHERE spelling LIKE '%*' OR EXISTS (
        WITH probe AS MATERIALIZED (SELECT FROM lotka.profiles WHERE words @@ spelling::tsquery) SELECT FROM probe
    )
    GROUP BY place
),
near AS (
    SELECT author, id, publications, true AS by_typo FROM lotka.profiles
    WHERE words @@ (
        SELECT concat_ws(' | ', min(choice) FILTER (WHERE place = 0), string_agg(choice, ' & ') FILTER (WHERE place > 0))::tsquery
        FROM spellings
    )
    UNION ALL
    SELECT author, id, publications, false FROM lotka.profiles
    WHERE words @@ (SELECT $family::tsquery) AND ts_match_vq(words, (SELECT $initial::tsquery))
),
found AS MATERIALIZED (
    SELECT * FROM begun
    UNION ALL
    -- A typo in a name with the right family name and initial; then those alone; then any typo.
    SELECT author, id, publications, CASE WHEN count(*) > 1 THEN 3 WHEN bool_or(by_typo) THEN 5 ELSE 4 END
    FROM (SELECT * FROM near WHERE (SELECT count(*) FROM begun) < $few OFFSET 0) near
    WHERE author NOT IN (SELECT author FROM begun)
    GROUP BY author, id, publications
),
head AS (SELECT count(*) AS count FROM found),
items AS (SELECT author, tier * 1e10::float8 - publications AS sort_value, id AS sort_id FROM found)
