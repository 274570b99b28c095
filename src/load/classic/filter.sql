CREATE TEMP TABLE left_out AS
SELECT id FROM (
    SELECT id, dois[1] AS doi, type, categories FROM staged_articles
    LEFT JOIN (SELECT article AS id, array_agg(target) AS categories FROM staged_classifications GROUP BY 1) c USING (id)
) staged
WHERE {left_out};

ANALYZE left_out;

WITH articles AS (DELETE FROM staged_articles WHERE id IN (TABLE left_out) RETURNING file, line),
bylines AS (DELETE FROM staged_authorships WHERE article IN (TABLE left_out) RETURNING file, line),
filed AS (DELETE FROM staged_classifications WHERE article IN (TABLE left_out) RETURNING file, line),
outcome AS (SELECT *, 'filtered' AS what FROM (TABLE articles UNION ALL TABLE bylines UNION ALL TABLE filed) gone)
{tally}
