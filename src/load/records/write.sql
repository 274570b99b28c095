CREATE TEMP TABLE writing AS
SELECT s.serial, s.file, old.key IS NULL AS is_new,
       coalesce(old.key, (SELECT greatest(max(key), $last_before) FROM lotka.records)
                         + count(*) FILTER (WHERE old.key IS NULL) OVER (ORDER BY s.serial))::integer AS key
FROM staged_records s LEFT JOIN lotka.records old USING (namespace, id)
WHERE old.digest IS DISTINCT FROM s.digest;

ANALYZE writing;

SELECT coalesce(array_agg(key), '{}'), coalesce(array_agg(file), '{}') FROM writing;

WITH updated AS (SELECT key, serial FROM writing WHERE NOT is_new),
records AS (
    UPDATE lotka.records old SET (year, digest, doi, leads) = (s.year, s.digest, s.doi, s.leads)
    FROM updated JOIN staged_records s USING (serial) WHERE old.key = updated.key
),
bodies AS (DELETE FROM lotka.record_bodies WHERE record IN (SELECT key FROM updated) RETURNING *),
-- The sources that said just what was stored now need a copy of it.
versions AS (UPDATE lotka.source_records v SET body = old.body FROM bodies old WHERE v.record = old.record AND v.body IS NULL),
keys AS (DELETE FROM lotka.record_keys WHERE record IN (SELECT key FROM updated) RETURNING key)
SELECT ARRAY(TABLE keys);

WITH new AS NOT MATERIALIZED (SELECT w.key AS record, is_new, s.* FROM writing w JOIN staged_records s USING (serial)),
records AS (
    INSERT INTO lotka.records (key, namespace, id, year, digest, doi, leads)
    SELECT record, namespace, id, year, digest, doi, leads FROM new WHERE is_new
),
bodies AS (INSERT INTO lotka.record_bodies SELECT record, body FROM new)
INSERT INTO lotka.record_keys SELECT {hashed_key}, record FROM (SELECT unnest(keys) AS key, record FROM new) keys;

DROP TABLE writing;
