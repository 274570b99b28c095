WITH {population},
head AS (SELECT authors AS count FROM population),
items AS (SELECT (-publications)::float8 AS sort_value, id AS sort_id, * FROM figures)
