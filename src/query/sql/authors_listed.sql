WITH {population},
head AS (SELECT cardinality($authors::integer[])::bigint AS count),
items AS (
    SELECT place::float8 AS sort_value, '' AS sort_id, one.*
    FROM unnest($authors::integer[]) WITH ORDINALITY asked (key, place),
         LATERAL (SELECT * FROM figures WHERE author = asked.key OFFSET 0) one
)
