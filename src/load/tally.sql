-- Ends a statement that defines `outcome (file, line, what)`.
SELECT file, what, count, ARRAY(SELECT unnest(lines) ORDER BY 1 LIMIT $lines_shown) AS lines
FROM (
    SELECT file, what, count(*), array_agg(line) FILTER (WHERE what NOT IN ('added', 'updated', 'merged', 'filtered')) AS lines
    FROM outcome GROUP BY file, what
) tallies
ORDER BY file, count DESC, what
