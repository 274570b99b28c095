WITH found AS (
    SELECT * FROM ({served}) one
    WHERE NOT EXISTS (
        SELECT FROM unnest($words::text[]) word
        WHERE strpos(lower(concat(id, ' ', title) COLLATE "default"), lower(word)) = 0
    )
),
head AS (SELECT count(*) AS count FROM found),
items AS (SELECT *, ({sort_value})::float8 AS sort_value, id AS sort_id FROM found)
