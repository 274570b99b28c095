-- One row for `sought (kind, place, spelling)`, where a text must have one spelling of each place, and `:*` ends a
-- beginning. `whole` is that as a tsquery, and `rarest` those of its places that are worth asking the index for.
-- The index skips through the entries of whole words, but reads all those of a beginning. So a beginning is spelt out
-- if it has few endings, and is otherwise left to `whole` if it is far commoner than the rarest place.
SELECT string_agg(choice, ' & ')::tsquery AS whole,
       array_agg(choice::tsquery ORDER BY uses) FILTER (WHERE NOT is_open OR uses <= 30 * fewest) AS rarest
FROM (
    SELECT '(' || coalesce(string_agg(CASE WHEN endings > 16 THEN spelling ELSE spelt_out END, ' | '), min(spelling)) || ')' AS choice,
           bool_or(endings > 16) AS is_open, sum(uses) AS uses, min(sum(uses)) OVER () AS fewest
    FROM sought, LATERAL (
        SELECT count(*) AS endings, coalesce(sum(uses), 0)::bigint AS uses, string_agg(word, ' | ') AS spelt_out
        FROM (
            -- A brace sorts after every letter and digit.
            SELECT word, uses FROM lotka.words
            WHERE kind = sought.kind AND word BETWEEN rtrim(spelling, ':*') AND replace(spelling, ':*', '{')
            ORDER BY word LIMIT 1000
        ) known
    ) found
    GROUP BY place
) places
