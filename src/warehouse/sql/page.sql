-- Always one row or more, so that an empty page still has its version and its head.
SELECT warehouse.data_version, head.*, item.*
FROM lotka.warehouse
LEFT JOIN head ON true
LEFT JOIN (
    SELECT * FROM items
    WHERE (sort_value, sort_id) > ($after_value, $after_id)
    ORDER BY sort_value, sort_id
    LIMIT $limit
) item ON true
ORDER BY item.sort_value, item.sort_id
