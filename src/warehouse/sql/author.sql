-- A list of one, or of none if the author has nothing in scope.
WITH {standings},
head AS (
    SELECT name AS subject, 1::bigint AS count, json_build_object(
        'orcid', orcid, 'name_variants', name_variants, 'identity', json_build_object('basis', basis, 'namesakes', namesakes)
    ) AS identified
    FROM lotka.profiles p, LATERAL ({identified}) who WHERE id = $author
),
items AS (SELECT 0::float8 AS sort_value, id AS sort_id, * FROM figures WHERE id = $author)
