-- Ends a statement that defines `taken (article, serial, what)`: the lines of `facts` that stand for the others.
noted AS (INSERT INTO enriched SELECT DISTINCT article FROM taken WHERE what IS NOT NULL),
outcome AS (
    SELECT file, line, CASE WHEN taken.serial IS NULL THEN 'merged' ELSE what END AS what
    FROM facts LEFT JOIN taken USING (serial) WHERE taken.serial IS NULL OR what IS NOT NULL
)
{tally}
