WITH {population},
as_typed AS MATERIALIZED (
    WITH sought AS (SELECT 'name' AS kind, * FROM unnest($indexed::text[]) WITH ORDINALITY typed (spelling, place))
    {choices}
),
begun AS MATERIALIZED (
    SELECT author, id, publications,
           CASE WHEN id = $text THEN 0
                WHEN ts_match_vq(words, (SELECT $exact::tsquery)) THEN 0
                WHEN ts_match_vq(words, (SELECT $whole_or_id::tsquery)) THEN 1
                ELSE $prefix_tier END AS tier
    FROM lotka.profiles
    WHERE words @@ (SELECT $id_begins::tsquery)
       OR words @@ (SELECT $joined::tsquery)
       OR words @@ (SELECT rarest[1] FROM as_typed)
          AND words @@ (SELECT coalesce(rarest[2], rarest[1]) FROM as_typed)
          AND words @@ (SELECT coalesce(rarest[3], rarest[1]) FROM as_typed)
          AND ts_match_vq(words, (SELECT $begins::tsquery)) AND {has_a_word_for_each}
),
mistyped AS MATERIALIZED (
    WITH sought AS (SELECT 'name' AS kind, * FROM unnest($places::integer[], $spellings::text[]) tried (place, spelling))
    {choices}
),
near AS (
    SELECT author, id, publications, true AS by_typo FROM lotka.profiles
    WHERE ts_match_vq(words, (SELECT whole FROM mistyped))
      AND words @@ (SELECT rarest[1] FROM mistyped)
      AND words @@ (SELECT coalesce(rarest[2], rarest[1]) FROM mistyped)
      AND words @@ (SELECT coalesce(rarest[3], rarest[1]) FROM mistyped) AND {has_a_word_for_each}
    UNION ALL
    SELECT author, id, publications, true FROM lotka.profiles WHERE words @@ ANY ((SELECT $id_typos::tsquery[])::tsquery[])
    UNION ALL
    SELECT author, id, publications, false FROM lotka.profiles
    WHERE words @@ (SELECT $family::tsquery) AND split_part(name_block, ' ', 2) = $initial
      -- A word that starts with the initial may be the given name instead.
      AND (split_part(name_block, ' ', 1) = ANY ($families) OR NOT $initial = ANY (SELECT left(unnest($families), 1)))
),
found AS MATERIALIZED (
    SELECT * FROM begun
    UNION ALL
    -- A typo in a name with the right family name and initial; then those alone; then any typo.
    SELECT author, id, publications, CASE WHEN count(DISTINCT by_typo) > 1 THEN 3 WHEN bool_or(by_typo) THEN 5 ELSE 4 END
    FROM (SELECT * FROM near WHERE (SELECT count(*) FROM begun) < $few OFFSET 0) near
    WHERE author NOT IN (SELECT author FROM begun)
    GROUP BY author, id, publications
),
head AS (SELECT count(*) AS count FROM found),
items AS (SELECT author, tier * 1e10::float8 - publications AS sort_value, id AS sort_id FROM found)
