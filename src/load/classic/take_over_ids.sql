-- An id that a classic table has taken is no longer ours to give.
WITH authors AS (
    UPDATE lotka.authors SET resolved = false, basis = NULL, variants = NULL, orcid = NULL, found_words = NULL
    WHERE resolved AND id IN (SELECT id FROM staged_authors)
    RETURNING key
),
journals AS (UPDATE lotka.journals SET resolved = false WHERE resolved AND id IN (SELECT id FROM staged_journals) RETURNING id),
categories AS (UPDATE lotka.categories SET resolved = false WHERE resolved AND id IN (SELECT id FROM staged_categories))
SELECT ARRAY(TABLE authors) AS authors, ARRAY(TABLE journals) AS journals
