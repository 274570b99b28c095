ANALYZE dropping;
WITH records AS (DELETE FROM lotka.records WHERE key IN (SELECT key FROM dropping) RETURNING article),
bodies AS (DELETE FROM lotka.record_bodies WHERE record IN (SELECT key FROM dropping)),
keys AS (DELETE FROM lotka.record_keys WHERE record IN (SELECT key FROM dropping) RETURNING key),
left_behind AS (INSERT INTO stirred SELECT record FROM lotka.record_keys WHERE key IN (SELECT key FROM keys))
INSERT INTO vacated SELECT article FROM records;
DROP TABLE dropping;
