, page AS (
    SELECT * FROM items
    WHERE (sort_value, sort_id) > ($after_value, $after_id)
    ORDER BY sort_value, sort_id
    LIMIT $limit
),
shown AS ({details})
