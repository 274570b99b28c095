-- The best score wins, and of equal ones the first given.
WITH said AS (
    SELECT DISTINCT ON (subject) article, subject, serial, number AS score, topic FROM facts ORDER BY subject, number DESC, serial
),
written AS (
    INSERT INTO lotka.dataset_topics AS old SELECT subject, score, topic FROM said
    ON CONFLICT (subject) DO UPDATE SET score = excluded.score, topic = excluded.topic WHERE excluded.score > old.score
    RETURNING subject
),
taken AS (
    SELECT article, serial, CASE WHEN written.subject IS NULL THEN NULL WHEN old.subject IS NULL THEN 'added' ELSE 'updated' END AS what
    FROM said LEFT JOIN written USING (subject) LEFT JOIN lotka.dataset_topics old USING (subject)
),
{tally_facts}
