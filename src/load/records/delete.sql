WITH records AS (DELETE FROM lotka.records r WHERE {condition} RETURNING key, article),
bodies AS (DELETE FROM lotka.record_bodies WHERE record IN (SELECT key FROM records)),
keys AS (DELETE FROM lotka.record_keys WHERE record IN (SELECT key FROM records) RETURNING key)
SELECT ARRAY(TABLE keys) AS keys, ARRAY(SELECT article FROM records WHERE article IS NOT NULL) AS articles
