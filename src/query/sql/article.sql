SELECT warehouse.data_version, article.*
FROM lotka.warehouse
LEFT JOIN LATERAL (SELECT {article_fields} FROM {article_tables} WHERE a.key = {article_key}) article ON true
