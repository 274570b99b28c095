SELECT page.*, article.*
FROM page LEFT JOIN LATERAL (SELECT {article_columns} FROM {described_article} WHERE a.key = page.key OFFSET 0) article ON true
