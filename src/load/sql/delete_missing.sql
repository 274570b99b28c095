-- With --replace everything that the load does not hold goes; for mirrored tables, what they alone brought.
CREATE TEMP TABLE missing AS
SELECT key FROM (
    SELECT key FROM lotka.articles WHERE {replace} AND source IN {classic_sources}
    UNION
    SELECT article FROM lotka.mirrored_articles WHERE {mirror}
) candidates
WHERE NOT EXISTS (SELECT FROM known WHERE known.key = candidates.key);

ANALYZE missing;
INSERT INTO unstated SELECT key FROM missing;

DELETE FROM lotka.identifiers WHERE work IN (SELECT key FROM missing);
DELETE FROM lotka.mirrored_articles WHERE article IN (SELECT key FROM missing);
INSERT INTO lotka.mirrored_articles
SELECT key FROM known WHERE {mirror} AND NOT EXISTS (SELECT FROM lotka.mirrored_articles WHERE article = key);

WITH bylines AS (DELETE FROM lotka.authorships WHERE article IN (SELECT key FROM missing) RETURNING article, author)
INSERT INTO relinked SELECT * FROM bylines;

WITH articles AS (DELETE FROM lotka.articles WHERE key IN (SELECT key FROM missing) RETURNING key, id),
authors AS (
    DELETE FROM lotka.authors old
    WHERE {replace} AND NOT resolved AND NOT EXISTS (SELECT FROM staged_authors WHERE id = old.id)
    RETURNING id
),
journals AS (
    DELETE FROM lotka.journals old
    WHERE {replace} AND NOT resolved AND NOT EXISTS (SELECT FROM staged_journals WHERE id = old.id)
    RETURNING id
),
categories AS (
    DELETE FROM lotka.categories old
    WHERE {replace} AND NOT resolved AND NOT EXISTS (SELECT FROM staged_categories WHERE id = old.id)
    RETURNING id
),
noted AS (
    INSERT INTO changed
    SELECT 'article', id FROM articles
    -- Other sources' names may have been grouped under them.
    UNION ALL SELECT 'author', id FROM authors WHERE EXISTS (SELECT FROM lotka.records UNION ALL SELECT FROM lotka.decisions)
    UNION ALL SELECT 'journal', id FROM journals
    UNION ALL SELECT 'category', id FROM categories
),
-- One that another source still holds is written again.
outcome AS (
    SELECT NULL::integer AS file, NULL::bigint AS line, 'deleted' AS what FROM articles a
    WHERE NOT EXISTS (SELECT FROM lotka.records WHERE article = a.key AND namespace <> 'classic')
)
{tally}
