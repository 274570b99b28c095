-- The latest measurement wins.
CREATE TEMP TABLE sample AS
SELECT DISTINCT ON (article) article, subject, serial, number AS score FROM facts ORDER BY article, serial DESC;
ANALYZE sample;

-- One that is kept under another of its names goes, unless other articles have that name too.
WITH earlier AS (
    DELETE FROM lotka.fair_scores old USING sample JOIN ({article_names}) names USING (article)
    WHERE old.subject = name AND name <> sample.subject AND (name LIKE 'local:%' OR name IN (SELECT subject FROM subjects s WHERE s.article = sample.article))
    RETURNING article
)
INSERT INTO enriched SELECT article FROM earlier;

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
