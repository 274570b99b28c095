SELECT sort_value, sort_id, article.*
FROM page CROSS JOIN LATERAL (SELECT {article_columns} FROM lotka.articles a WHERE a.key = page.key OFFSET 0) article
