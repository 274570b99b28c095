-- Where a publisher's sampled scores agree, its other datasets all take that score. Where they differ, those that
-- have none, or one below 14, take the median of the distinct scores.
CREATE TEMP TABLE publishers AS
SELECT article, coalesce(lower(publisher_id), 'named ' || lower(publisher) COLLATE "C") AS publisher
FROM lotka.article_details JOIN lotka.articles ON key = article
WHERE type = 'dataset' AND num_nonnulls(publisher_id, publisher) > 0;
ANALYZE publishers;

WITH verdicts AS (
    SELECT publisher, count(*) = 1 AS agreed, percentile_cont(0.5) WITHIN GROUP (ORDER BY score) AS score
    FROM (SELECT DISTINCT publisher, score FROM sample JOIN publishers USING (article)) scores
    GROUP BY publisher
),
others AS (
    SELECT article, subject, agreed, score, d.fair_score,
           CASE WHEN d.extrapolated THEN coalesce(own.measured, stored.measured) ELSE d.fair_score END AS measured
    FROM publishers JOIN verdicts USING (publisher) JOIN subjects USING (article) LEFT JOIN lotka.datasets d USING (article)
    LEFT JOIN lotka.fair_scores stored USING (subject)
    LEFT JOIN (SELECT subject AS classic_subject, measured FROM lotka.fair_scores) own USING (classic_subject)
    WHERE NOT EXISTS (SELECT FROM sample WHERE article = publishers.article)
),
-- What an earlier run spread does not count as a score.
spread AS (
    SELECT * FROM (
        SELECT article, subject, fair_score, measured, CASE WHEN agreed OR coalesce(measured, 0) < 14 THEN nullif(score, measured) END AS score
        FROM others
    ) due
    WHERE fair_score IS DISTINCT FROM coalesce(score, measured)
),
written AS (
    INSERT INTO lotka.fair_scores (subject, extrapolated) SELECT subject, score FROM spread
    ON CONFLICT (subject) DO UPDATE SET extrapolated = excluded.extrapolated
),
noted AS (INSERT INTO enriched SELECT article FROM spread),
outcome AS (
    SELECT NULL::integer AS file, NULL::bigint AS line, 'extrapolated' AS what FROM spread WHERE score IS NOT NULL
    UNION ALL
    SELECT NULL, NULL, 'over measured' FROM spread WHERE score IS NOT NULL AND measured IS NOT NULL
    UNION ALL
    SELECT NULL, NULL, CASE WHEN agreed THEN 'agreeing publishers' ELSE 'differing publishers' END FROM verdicts
    UNION ALL
    SELECT NULL, NULL, 'no publisher' FROM sample WHERE NOT EXISTS (SELECT FROM publishers WHERE article = sample.article)
)
{tally}
