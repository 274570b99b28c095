WITH {population},
page AS (SELECT 0 AS sort_value, id AS sort_id, * FROM figures WHERE id = $author)
SELECT data_version, shown.* FROM lotka.warehouse LEFT JOIN ({author_fields}) shown ON true
