WITH page AS (
    SELECT sort_value, sort_id, one.*
    FROM page CROSS JOIN LATERAL (SELECT * FROM figures WHERE author = page.author OFFSET 0) one
)
SELECT *, ('{exact, words, prefix, typo, initial, typo}'::text[])[1 + round(sort_value / 1e10)] AS closeness FROM ({author_fields}) described
