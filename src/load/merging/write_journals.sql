ANALYZE venue_journals, found_journals;

-- A journal that is gone leads to where its articles went.
INSERT INTO lotka.redirects
SELECT DISTINCT ON (old.id) 'journal', old.id, v.journal
FROM (
    SELECT journal, venue FROM lotka.venues
    UNION SELECT journal, venue FROM outgoing JOIN fused_articles f ON f.key = heir
) had
JOIN lotka.journals old ON old.id = had.journal AND old.resolved
JOIN venue_journals v USING (venue)
WHERE NOT EXISTS (SELECT FROM found_journals WHERE id = old.id)
ORDER BY old.id, v.journal
ON CONFLICT (kind, id) DO UPDATE SET target = excluded.target;

CREATE TEMP TABLE moved_venues AS
SELECT venue, old.journal AS former, new.journal FROM lotka.venues old JOIN venue_journals new USING (venue)
WHERE old.journal IS DISTINCT FROM new.journal;

ANALYZE moved_venues;

WITH venues AS (UPDATE lotka.venues v SET journal = m.journal FROM moved_venues m WHERE m.venue = v.venue),
-- Articles that were not fused again may still have changed journals.
refiled AS (
    UPDATE lotka.articles a SET journal = m.journal FROM moved_venues m, lotka.article_details d
    WHERE a.journal = m.former AND d.article = a.key AND d.venue = m.venue AND EXISTS (SELECT FROM moved_venues WHERE former IS NOT NULL)
    RETURNING a.key
),
gone AS (
    DELETE FROM lotka.journals old WHERE resolved AND NOT EXISTS (SELECT FROM found_journals WHERE id = old.id) RETURNING id
),
cleared AS (
    UPDATE lotka.journals old SET found_title = NULL, other_issns = NULL
    WHERE NOT resolved AND other_issns IS NOT NULL AND NOT EXISTS (SELECT FROM found_journals WHERE id = old.id)
    RETURNING id
),
found AS (
    INSERT INTO lotka.journals (id, found_title, other_issns, resolved)
    SELECT *, true FROM (TABLE found_journals EXCEPT SELECT id, found_title, other_issns FROM lotka.journals) differing
    ON CONFLICT (id) DO UPDATE SET found_title = excluded.found_title, other_issns = excluded.other_issns
    RETURNING id
)
SELECT ARRAY(TABLE refiled) AS articles, ARRAY(TABLE gone UNION ALL TABLE cleared UNION ALL TABLE found) AS journals;
