ANALYZE venue_journals, found_journals;

-- Where the articles of a journal that is gone went.
CREATE TEMP TABLE journal_moves AS
SELECT DISTINCT ON (old.id) old.id, v.journal AS target
FROM (
    SELECT a.journal, d.venue FROM lotka.articles a JOIN lotka.article_details d ON d.article = a.key
    UNION SELECT a.journal, f.venue FROM lotka.articles a JOIN outgoing USING (key) JOIN fused_articles f ON f.key = heir
) had
JOIN lotka.journals old ON old.id = had.journal AND old.resolved
JOIN venue_journals v USING (venue)
WHERE NOT EXISTS (SELECT FROM found_journals WHERE id = old.id)
ORDER BY old.id, v.journal;

-- Articles that were not fused again may still have changed journals.
CREATE TEMP TABLE refiled AS
WITH moved AS (
    UPDATE lotka.articles a SET journal = v.journal
    FROM lotka.article_details d JOIN venue_journals v USING (venue)
    WHERE d.article = a.key AND a.journal IS DISTINCT FROM v.journal
    RETURNING a.key, a.id
)
SELECT * FROM moved;

WITH gone AS (
    DELETE FROM lotka.journals old WHERE resolved AND NOT EXISTS (SELECT FROM found_journals WHERE id = old.id) RETURNING id
),
cleared AS (
    UPDATE lotka.journals old SET found_title = NULL, other_issns = NULL
    WHERE NOT resolved AND other_issns IS NOT NULL AND NOT EXISTS (SELECT FROM found_journals WHERE id = old.id)
    RETURNING id
),
found AS (
    INSERT INTO lotka.journals AS old (id, found_title, other_issns, resolved) SELECT *, true FROM found_journals
    ON CONFLICT (id) DO UPDATE SET found_title = excluded.found_title, other_issns = excluded.other_issns
    WHERE (old.found_title, old.other_issns) IS DISTINCT FROM (excluded.found_title, excluded.other_issns)
    RETURNING id
)
INSERT INTO changed SELECT 'journal', id FROM (TABLE gone UNION ALL TABLE cleared UNION ALL TABLE found) journals;

WITH gone AS (DELETE FROM lotka.articles WHERE key IN (SELECT key FROM outgoing) RETURNING key, source)
INSERT INTO lotka.articles (
    key, id, source, title, words, dois, year, type, citations, reported_citations, stated_authors, listed_authors,
    byline_ordered, categories, journal
)
SELECT f.key, f.id, CASE WHEN gone.source IN {classic_sources} THEN gone.source ELSE f.source END, f.title,
       f.words::tsvector, f.dois, f.year, f.type, coalesce(f.reported_citations, 0), f.reported_citations,
       f.stated_authors, f.listed_authors, f.byline_ordered, f.categories, v.journal
FROM fused_articles f LEFT JOIN gone USING (key) LEFT JOIN venue_journals v USING (venue)
ORDER BY f.key;

INSERT INTO lotka.article_details
SELECT key, year_is_derived, reference_count, abstract_from, venue, citation_counts::json, groups::json,
       keywords, index_terms, countries, publisher, publisher_id, institutions
FROM fused_articles;

INSERT INTO unstated SELECT key FROM outgoing;
DELETE FROM lotka.identifiers WHERE work IN (SELECT key FROM outgoing);
INSERT INTO lotka.identifiers (work, scheme, value) SELECT key, unnest(schemes), unnest("values") FROM fused_articles;

INSERT INTO lotka.categories (id, superdomain, subdomain, resolved)
SELECT id, split_part(id, '.', 1), substring(id FROM '\.(.+)'), true
FROM (SELECT unnest(categories) AS id FROM fused_articles UNION SELECT unnest(categories) FROM lotka.articles JOIN lotka.article_details ON article = key WHERE {replace}) used
ON CONFLICT DO NOTHING;

INSERT INTO lotka.redirects
SELECT 'article', id, heir_id FROM outgoing WHERE heir_id <> id UNION ALL SELECT 'journal', id, target FROM journal_moves
ON CONFLICT (kind, id) DO UPDATE SET target = excluded.target;

INSERT INTO known SELECT id, key FROM fused_articles UNION ALL SELECT id, key FROM refiled;
INSERT INTO changed
SELECT 'article', id FROM (SELECT id FROM outgoing UNION SELECT id FROM fused_articles UNION SELECT id FROM refiled) articles
WHERE NOT {first_load};
ANALYZE known;
