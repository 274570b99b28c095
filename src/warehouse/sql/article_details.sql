SELECT sort_value, sort_id, article.*
FROM page CROSS JOIN LATERAL (
    SELECT {article_columns} FROM lotka.articles a LEFT JOIN lotka.article_details d ON d.article = a.key
    WHERE a.key = page.key OFFSET 0
) article
