-- Stores the staged records that are not yet in `written`. It runs again for the classic articles that join in.
CREATE TEMP TABLE IF NOT EXISTS written (serial bigint, file integer, line bigint, key integer, what text);

CREATE TEMP TABLE writing AS
SELECT s.serial, s.file, s.line,
       coalesce(old.key, (SELECT coalesce(max(key), 0) FROM lotka.records)
                         + count(*) FILTER (WHERE old.key IS NULL) OVER (ORDER BY s.serial))::integer AS key,
       CASE WHEN old.key IS NULL THEN 'added' WHEN old.digest <> s.digest THEN 'updated' END AS what
FROM staged_records s LEFT JOIN lotka.records old USING (namespace, id)
WHERE NOT EXISTS (SELECT FROM written WHERE written.serial = s.serial);

INSERT INTO written SELECT * FROM writing;
DELETE FROM writing WHERE what IS NULL;
ANALYZE writing, written;

-- Those that shared a key with the old version may have been kept apart by it.
WITH dropped AS (
    DELETE FROM lotka.record_keys WHERE record IN (SELECT key FROM writing WHERE what = 'updated') RETURNING key
)
INSERT INTO stirred SELECT record FROM lotka.record_keys WHERE key IN (SELECT key FROM dropped)
UNION SELECT key FROM writing;

DELETE FROM lotka.record_bodies WHERE record IN (SELECT key FROM writing WHERE what = 'updated');

UPDATE lotka.records old SET (year, digest, doi, leads) = (s.year, s.digest, s.doi, s.leads)
FROM writing w JOIN staged_records s USING (serial) WHERE w.what = 'updated' AND old.key = w.key;

WITH new AS NOT MATERIALIZED (SELECT w.key AS record, w.what, s.* FROM writing w JOIN staged_records s USING (serial)),
records AS (
    INSERT INTO lotka.records (key, namespace, id, year, digest, doi, leads)
    SELECT record, namespace, id, year, digest, doi, leads FROM new WHERE what = 'added'
),
bodies AS (INSERT INTO lotka.record_bodies SELECT record, body FROM new)
INSERT INTO lotka.record_keys SELECT {hashed_key}, record FROM (SELECT unnest(keys) AS key, record FROM new) keys;

DROP TABLE writing;
ANALYZE lotka.records (key, article, namespace, id, doi), lotka.record_keys, lotka.record_bodies (record);
