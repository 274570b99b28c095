-- Always one row or more, so that an empty page still has its version and its head.
SELECT warehouse.data_version, head.*, shown.*
FROM lotka.warehouse
LEFT JOIN head ON true
LEFT JOIN shown ON true
ORDER BY shown.sort_value, shown.sort_id
