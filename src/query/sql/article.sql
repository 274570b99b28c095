SELECT warehouse.data_version, article.*
FROM lotka.warehouse
LEFT JOIN LATERAL (SELECT {article_columns} FROM {described_article} WHERE a.key = {article_key}) article ON true
