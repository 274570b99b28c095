-- A record with no identifier goes by a hash of what it says, and the first release read suffixes and grouped digits
-- in another way. Such a record takes the id of the stored one that says the same, so that it does not come twice.
ANALYZE staged_records (namespace, id);

WITH unknown AS (
    SELECT serial, namespace, id, year, leads, body, (SELECT key FROM unnest(keys) key WHERE key LIKE '5%' LIMIT 1) AS key
    FROM staged_records s
    WHERE namespace LIKE '%?local' AND NOT EXISTS (SELECT FROM lotka.records r WHERE (r.namespace, r.id) = (s.namespace, s.id))
),
alike AS MATERIALIZED (
    SELECT serial, new.id AS new_id, old.id, new.body::json AS new_work, b.body::json AS old_work
    FROM (SELECT *, {hashed_key} AS title FROM unknown) new
    JOIN lotka.record_keys k ON k.key = title
    JOIN lotka.records old ON old.key = k.record AND old.namespace = new.namespace AND old.year IS NOT DISTINCT FROM new.year
    JOIN lotka.record_bodies b USING (record)
    WHERE (old.leads = new.leads OR old.leads[1] = ANY ($suffixes))
      AND NOT EXISTS (SELECT FROM staged_records s WHERE (s.namespace, s.id) = (old.namespace, old.id))
),
same AS (
    SELECT *, min(new_id) OVER (PARTITION BY id) AS heir FROM (
        SELECT DISTINCT ON (serial) serial, new_id, id FROM alike
        WHERE strpos(lower(coalesce(old_work #>> '{authors,0,name}', '')), lower(coalesce(new_work #>> '{authors,0,name,family}', ''))) > 0
          AND {old_place} = {new_place}
        ORDER BY serial, id
    ) found
)
UPDATE staged_records s SET id = same.id, keys = array_replace(keys, '0' || s.id, '0' || same.id)
FROM same WHERE same.serial = s.serial AND new_id = heir
