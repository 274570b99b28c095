SELECT id, r.file, r.line
FROM (SELECT key, id FROM incoming_articles WHERE {length} > $most LIMIT 1) longest JOIN {rows} r USING (key)
ORDER BY r.file, r.line LIMIT 1
