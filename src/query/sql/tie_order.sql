-- Only ids can order those who tie.
SELECT data_version, ARRAY(
    SELECT author FROM unnest($authors, $values) candidates (author, value)
    ORDER BY value DESC, (SELECT id FROM lotka.profiles p WHERE p.author = candidates.author)
    OFFSET $skipped LIMIT $limit
) AS authors
FROM lotka.warehouse
