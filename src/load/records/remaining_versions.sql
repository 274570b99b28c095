-- What the other sources said of each withdrawn record, in the order of their loading.
SELECT id, NULL::integer AS file, 0::bigint AS line, key::bigint AS serial, bodies
FROM lotka.records JOIN (
    SELECT record AS key, array_agg(coalesce(v.body, b.body) ORDER BY first_file) AS bodies
    FROM lotka.source_records v JOIN lotka.sources ON id = source JOIN lotka.record_bodies b USING (record)
    WHERE record IN (TABLE withdrawn) GROUP BY record HAVING count(v.body) > 0
) versions USING (key)
