-- The latest measurement wins.
CREATE TEMP TABLE sample AS
SELECT DISTINCT ON (subject) article, subject, serial, number AS score FROM facts ORDER BY subject, serial DESC;
ANALYZE sample;

WITH written AS (
    INSERT INTO lotka.fair_scores AS old (subject, measured) SELECT subject, score FROM sample
    ON CONFLICT (subject) DO UPDATE SET measured = excluded.measured, extrapolated = NULL
    WHERE old.measured IS DISTINCT FROM excluded.measured OR old.extrapolated IS NOT NULL
    RETURNING subject
),
taken AS (
    SELECT article, serial, CASE WHEN written.subject IS NULL THEN NULL WHEN old.subject IS NULL THEN 'added' ELSE 'updated' END AS what
    FROM sample LEFT JOIN written USING (subject) LEFT JOIN lotka.fair_scores old USING (subject)
),
{tally_facts}
