-- The records that are staged more than once, or differ from the version that is stored. Counts grow, so of
-- the files in one load, that with the larger count is the later download, whatever its name.
WITH versions AS (
    SELECT namespace, id, file, line, serial, body,
           max(coalesce((body::json ->> 'citations')::integer, -1)) OVER (PARTITION BY namespace, id, file) AS citations
    FROM staged_records
    WHERE (namespace, id) IN (
        SELECT namespace, id FROM staged_records s LEFT JOIN lotka.records old USING (namespace, id)
        GROUP BY namespace, id HAVING count(*) > 1 OR bool_or(old.digest <> s.digest AND NOT $replace)
    )
)
SELECT id, max(file) AS file, (array_agg(line ORDER BY serial DESC NULLS LAST))[1] AS line, max(serial) AS serial,
       array_agg(body ORDER BY citations NULLS FIRST, serial) AS bodies
FROM (
    TABLE versions
    UNION ALL
    SELECT namespace, id, NULL, NULL, NULL, body, NULL
    FROM lotka.records r JOIN lotka.record_bodies b ON b.record = r.key
    WHERE NOT $replace AND (namespace, id) IN (SELECT namespace, id FROM versions)
) all_versions
GROUP BY namespace, id
