SELECT data_version, coalesce(
    (SELECT ARRAY[id] FROM ({served}) one WHERE id = $id),
    (
        SELECT array_agg(id ORDER BY id)
        FROM ({served}) one, unnest(ARRAY[{names}]) WITH ORDINALITY names (name, looseness)
        WHERE lower(name COLLATE "default") = lower($text)
        GROUP BY looseness ORDER BY looseness LIMIT 1
    ),
    '{}'
) AS ids
FROM lotka.warehouse
