-- The same as a JSON list, with their names.
CASE WHEN owner.addresses IS NULL THEN '[]' ELSE (
    SELECT coalesce(json_agg(
        json_build_object('id', id, 'name', (SELECT name FROM lotka.organizations WHERE id = found.id)) ORDER BY place, id
    ), '[]')
    FROM ({organizations_at}) found
) END
