WITH bearers AS MATERIALIZED (
    SELECT author, count(*) AS articles FROM lotka.authorships
    WHERE (source_ids IS NOT NULL OR orcid IS NOT NULL) AND (source_ids || orcid) @> ARRAY[$stored::text]
    GROUP BY author
)
SELECT data_version, coalesce(
    (SELECT json_agg(json_build_object('id', id, 'name', name)) FROM lotka.profiles WHERE id = $id),
    (
        SELECT json_agg(json_build_object('id', id, 'name', name) ORDER BY articles DESC, id)
        FROM bearers, LATERAL (SELECT id, name FROM lotka.profiles WHERE author = bearers.author OFFSET 0) named
    ),
    '[]'
) AS authors
FROM lotka.warehouse
