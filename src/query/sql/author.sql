WITH {standings},
page AS (SELECT 0 AS sort_value, id AS sort_id, * FROM figures WHERE id = $author)
SELECT data_version, shown.* FROM lotka.warehouse LEFT JOIN ({described}) shown ON true
