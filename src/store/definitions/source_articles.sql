-- The key of each article that the source `$source` has a record or a classic row of, perhaps more than once.
WITH classic AS (SELECT unnest(classic_ids) AS id FROM lotka.sources WHERE id = $source)
SELECT article FROM lotka.source_records JOIN lotka.records ON key = record WHERE source = $source
UNION ALL SELECT key FROM classic JOIN lotka.articles USING (id)
UNION ALL SELECT article FROM classic JOIN lotka.records USING (id) WHERE namespace = 'classic'
