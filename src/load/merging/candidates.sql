-- The records that share a key with another source's or that a decision joins, in an order that does not depend on when each was loaded.
WITH held AS (
    SELECT k.key, k.record, r.namespace FROM lotka.record_keys k JOIN lotka.records r ON r.key = k.record
    WHERE $records IS NULL OR k.record = ANY ($records)
),
contested AS (SELECT key FROM held WHERE key <> ALL ($common) GROUP BY key HAVING min(namespace) < max(namespace))
SELECT r.key, r.namespace, r.year, r.leads, k.keys
FROM lotka.records r
JOIN (
    SELECT record, array_agg(key) AS keys FROM held
    WHERE record IN (SELECT record FROM held JOIN contested USING (key) UNION ALL SELECT unnest($joined)) GROUP BY record
) k ON k.record = r.key
ORDER BY r.namespace, r.id
