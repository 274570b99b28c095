-- Leaves one row for each id: the last, except that of identical rows in one file the first stands for all.
WITH versions AS (
    SELECT file, line, id, (file, absent, {compared})::text AS content
    FROM staged_{table} WHERE id = ANY ($repeated)
),
compared AS (
    SELECT file, line, id, content = lag(content, 1, '') OVER (PARTITION BY id ORDER BY file, line) AS repeats
    FROM versions
),
succeeded AS (
    SELECT file, line, lead(file) OVER (PARTITION BY id ORDER BY file, line) AS next_file FROM compared WHERE NOT repeats
),
outcome AS (
    SELECT file, line, 'repeated' AS what FROM compared WHERE repeats
    UNION ALL
    SELECT file, line, CASE WHEN next_file = file THEN 'superseded' ELSE 'merged' END
    FROM succeeded WHERE next_file IS NOT NULL
),
dropped AS (DELETE FROM staged_{table} s USING outcome o WHERE (o.file, o.line) = (s.file, s.line))
{tally}
