-- The records that are staged more than once. Counts grow, so of the files in one load, that with the larger count is
-- the later download, whatever its name.
SELECT id, max(file) AS file, (array_agg(line ORDER BY serial DESC))[1] AS line, max(serial) AS serial,
       array_agg(body ORDER BY citations, serial) AS bodies
FROM (
    SELECT namespace, id, file, line, serial, body,
           max(coalesce((body::json ->> 'citations')::integer, -1)) OVER (PARTITION BY namespace, id, file) AS citations
    FROM staged_records
    WHERE (namespace, id) IN (SELECT namespace, id FROM staged_records GROUP BY namespace, id HAVING count(*) > 1)
) versions
GROUP BY namespace, id
