ANALYZE staged_records (file, serial, namespace, id, digest);

-- Records that go by a DOI for want of an id, as chapters that carry their book's, are several if their titles differ.
WITH titled AS (
    SELECT serial, file, id, (SELECT key FROM unnest(keys) key WHERE key LIKE '5%' LIMIT 1) AS title
    FROM staged_records WHERE namespace LIKE '%?%' AND id NOT LIKE 'local:%'
),
apart AS (
    SELECT serial, id || '#' || left(md5(coalesce(title, '')), 8) AS id FROM titled
    WHERE (file, id) IN (SELECT file, id FROM titled GROUP BY file, id HAVING count(DISTINCT title) > 1)
)
UPDATE staged_records s SET id = apart.id, keys = array_replace(keys, '0' || s.id, '0' || apart.id)
FROM apart WHERE apart.serial = s.serial;

-- Of a record's versions in this load the last stands for all, and versions.sql folds the others into it.
WITH versions AS (
    SELECT file, line, lead(file) OVER record AS next_file, digest = lead(digest) OVER record AS same
    FROM staged_records
    WINDOW record AS (PARTITION BY id, namespace ORDER BY serial)
),
outcome AS (
    SELECT file, line, CASE WHEN next_file <> file THEN 'merged' WHEN same THEN 'repeated' ELSE 'superseded' END AS what
    FROM versions WHERE next_file IS NOT NULL
)
{tally}
