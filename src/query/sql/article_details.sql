SELECT page.*, article.*
FROM page LEFT JOIN LATERAL (SELECT {article_fields} FROM {article_tables} WHERE a.key = page.key OFFSET 0) article ON true
