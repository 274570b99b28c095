-- An article's byline, or its categories, are those of the last file that gives any.
CREATE TEMP TABLE {links} AS
SELECT s.file, s.line, {columns}, known.key, CASE
    WHEN known.key IS NULL THEN 'orphaned'
    WHEN s.file = lag(s.file) OVER pair THEN 'repeated'
    WHEN $several_files AND s.file < lag(s.file) OVER pair THEN 'merged'
    WHEN $several_files AND s.file < max(s.file) OVER (PARTITION BY known.key) THEN 'overruled'
END AS fault
FROM {staged} s LEFT JOIN known ON known.id = s.article
WINDOW pair AS (PARTITION BY known.key, s.target ORDER BY s.file DESC, s.line);

WITH outcome AS (DELETE FROM {links} WHERE fault IS NOT NULL RETURNING file, line, fault AS what)
{tally};

ANALYZE {links} (key, target);
