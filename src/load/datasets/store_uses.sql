-- Sources are united, and the larger weight wins.
WITH said AS (
    SELECT article, subject, kind, link, node, max(number) AS weight, min(serial) AS serial,
           (array_agg(year ORDER BY serial) FILTER (WHERE date IS NOT NULL))[1] AS year,
           (array_agg(date ORDER BY serial) FILTER (WHERE date IS NOT NULL))[1] AS date,
           array_remove(array_agg(DISTINCT source), NULL) AS sources
    FROM (SELECT *, unnest(sources || NULL::text) AS source FROM facts) reported
    GROUP BY article, subject, kind, link, node
),
written AS (
    INSERT INTO lotka.dataset_uses AS old (subject, kind, link, node, weight, year, date, sources)
    SELECT subject, kind, link, node, weight, year, date, sources FROM said
    ON CONFLICT (subject, kind, link) DO UPDATE SET
        weight = greatest(old.weight, excluded.weight),
        year = CASE WHEN old.date IS NULL THEN excluded.year ELSE old.year END,
        date = coalesce(old.date, excluded.date),
        sources = ARRAY(SELECT DISTINCT unnest(old.sources || excluded.sources) ORDER BY 1)
    WHERE excluded.weight > old.weight OR NOT old.sources @> excluded.sources OR (old.date IS NULL AND excluded.date IS NOT NULL)
    RETURNING subject, kind, link
),
taken AS (
    SELECT article, serial, CASE WHEN written.link IS NULL THEN NULL WHEN old.link IS NULL THEN 'added' ELSE 'updated' END AS what
    FROM said LEFT JOIN written USING (subject, kind, link) LEFT JOIN lotka.dataset_uses old USING (subject, kind, link)
),
{tally_facts}
