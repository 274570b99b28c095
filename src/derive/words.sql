-- The list must lack no word, but may keep one that has gone: only a rebuild takes any out.
DELETE FROM lotka.words WHERE $articles IS NULL;

-- A table of its own, since only that can be made in parallel. The keys of ids and of lengths are no words.
CREATE TEMP TABLE counted_words AS
SELECT count(*) AS uses, 'title' AS kind, word FROM (
    SELECT unnest(tsvector_to_array(words)) AS word FROM lotka.articles WHERE $articles IS NULL OR key = ANY ($articles)
) used GROUP BY word
UNION ALL
SELECT count(*), 'name', word FROM (
    SELECT unnest(tsvector_to_array(words)) AS word FROM lotka.profiles WHERE $authors IS NULL OR author = ANY ($authors)
) used
WHERE NOT (word ^@ '=' OR word ^@ '#') GROUP BY word;

-- Looking for conflicts would double the time of a rebuild.
INSERT INTO lotka.words SELECT * FROM counted_words WHERE $articles IS NULL ORDER BY kind, word COLLATE "C";
INSERT INTO lotka.words AS old SELECT * FROM counted_words WHERE $articles IS NOT NULL ORDER BY kind, word COLLATE "C"
ON CONFLICT (kind, word) DO UPDATE SET uses = old.uses + excluded.uses;
