-- An id that a classic table has taken is no longer ours to regroup.
WITH journals AS (UPDATE lotka.journals SET resolved = false WHERE resolved AND id IN (SELECT id FROM staged_journals) RETURNING id),
categories AS (UPDATE lotka.categories SET resolved = false WHERE resolved AND id IN (SELECT id FROM staged_categories))
INSERT INTO changed SELECT 'journal', id FROM journals;

-- A classic article that was deleted takes its record with it, and leaves its partners with no article.
CREATE TEMP TABLE dropping AS
SELECT key FROM lotka.records WHERE namespace = 'classic' AND article IN (SELECT key FROM missing);
{drop_records}
WITH left_behind AS (UPDATE lotka.records SET article = NULL WHERE article IN (SELECT key FROM missing) RETURNING key)
INSERT INTO stirred SELECT key FROM left_behind;
DELETE FROM lotka.classic_originals WHERE key IN (SELECT key FROM missing);
DELETE FROM lotka.article_details WHERE article IN (SELECT key FROM missing);

CREATE TEMP TABLE new_facts AS
WITH marked AS (UPDATE lotka.crossref_facts SET applied = true WHERE NOT applied RETURNING doi, body)
SELECT doi FROM marked WHERE body IS NOT NULL;
ANALYZE new_facts, stirred;
INSERT INTO stirred SELECT key FROM lotka.records WHERE doi IN (SELECT doi FROM new_facts);
INSERT INTO stirred SELECT key FROM lotka.records WHERE {outdated};

CREATE TEMP TABLE adopted AS
WITH plain AS (
    SELECT key AS article, id, dois, words FROM lotka.articles a
    WHERE source IN {classic_sources} AND NOT EXISTS (SELECT FROM lotka.classic_originals WHERE key = a.key)
      AND (EXISTS (SELECT FROM stirred UNION ALL SELECT FROM new_facts) OR key IN (SELECT key FROM known))
),
their_keys AS (
    SELECT article, unnest(
        ARRAY['0' || id, '5' || array_to_string(tsvector_to_array(words), ' ')] || ARRAY(SELECT '4doi:' || unnest(dois))
    ) AS key
    FROM plain WHERE EXISTS (SELECT FROM lotka.records)
)
SELECT article AS key FROM (SELECT article, {hashed_key} AS key FROM their_keys) hashed JOIN lotka.record_keys USING (key)
UNION SELECT article FROM plain JOIN lotka.crossref_facts ON doi = dois[1] AND body IS NOT NULL
UNION SELECT key FROM restored;

ANALYZE adopted;

DELETE FROM lotka.classic_originals WHERE key IN (SELECT key FROM adopted);
INSERT INTO lotka.classic_originals
SELECT a.*, coalesce(byline.authors, '{}'), coalesce(byline.positions, '{}')
FROM lotka.articles a JOIN adopted USING (key)
LEFT JOIN (
    SELECT article AS key, array_agg(author ORDER BY author) AS authors, array_agg(position ORDER BY author) AS positions
    FROM (SELECT article, coalesce(stated, author) AS author, position FROM lotka.authorships) as_stated
    WHERE article IN (SELECT key FROM adopted) GROUP BY article
) byline USING (key);

-- A byline that other sources gave is the classic article's own from now on.
UPDATE lotka.authors SET resolved = false
WHERE resolved AND key IN (SELECT unnest(authors) FROM lotka.classic_originals JOIN restored USING (key));
