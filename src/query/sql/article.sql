SELECT warehouse.data_version, article.*
FROM lotka.warehouse
LEFT JOIN LATERAL ({article_fields} WHERE a.key = {article_key}) article ON true
