-- Adds the records that share a key or an article with those so far.
INSERT INTO affected
SELECT record FROM lotka.record_keys WHERE key IN (SELECT key FROM lotka.record_keys JOIN affected USING (record))
UNION
SELECT key FROM lotka.records WHERE article IN (SELECT article FROM lotka.records JOIN affected ON record = key)
EXCEPT
SELECT record FROM affected
