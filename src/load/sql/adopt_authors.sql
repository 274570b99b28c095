-- An id that a classic table has taken is no longer ours to give.
WITH taken AS (
    UPDATE lotka.authors SET resolved = false, basis = NULL, variants = NULL, orcid = NULL, found_words = NULL
    WHERE resolved AND id IN (SELECT id FROM staged_authors)
    RETURNING id
)
INSERT INTO changed SELECT 'author', id FROM taken;
