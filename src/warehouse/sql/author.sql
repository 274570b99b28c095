-- A list of one, or of none if the author has nothing in scope.
WITH {standings},
head AS (SELECT name AS subject, 1::bigint AS count FROM lotka.profiles WHERE id = $author),
items AS (SELECT 0::float8 AS sort_value, id AS sort_id, * FROM figures WHERE id = $author)
