SELECT data_version, coalesce(
    (SELECT ARRAY[id] FROM ({served}) one WHERE id = $id),
    (
        SELECT array_agg(id ORDER BY id)
        FROM ({served}) one, unnest(ARRAY[{names}]) WITH ORDINALITY names (called, looseness)
        WHERE lower(called COLLATE "default") = lower($text)
        GROUP BY looseness ORDER BY looseness LIMIT 1
    ),
    (
        SELECT array_agg(id ORDER BY id) FROM lotka.journals
        WHERE $is_journal AND articles > 0
          AND ($id = ANY (other_issns) OR id = (SELECT target FROM lotka.redirects WHERE kind = 'journal' AND id = $id))
    ),
    '{}'
) AS ids
FROM lotka.warehouse
