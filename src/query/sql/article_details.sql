SELECT page.*, article.*
FROM page LEFT JOIN LATERAL ({article_fields} WHERE a.key = page.key OFFSET 0) article ON true
