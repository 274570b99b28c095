DELETE FROM lotka.words WHERE {everyone} OR {replace};
ANALYZE changed;

-- A table of its own, since only that can be made in parallel. The keys of ids and of lengths are no words.
CREATE TEMP TABLE counted_words AS
WITH titles AS (
    SELECT words FROM lotka.articles WHERE {everyone} OR {replace}
    UNION ALL
    SELECT words FROM lotka.articles WHERE id IN (SELECT id FROM changed WHERE kind = 'article') AND NOT ({everyone} OR {replace})
),
names AS (
    SELECT words FROM lotka.profiles WHERE {everyone} OR {replace}
    UNION ALL
    SELECT words FROM lotka.profiles WHERE id IN (SELECT id FROM changed WHERE kind = 'author') AND NOT ({everyone} OR {replace})
)
SELECT count(*) AS uses, 'title' AS kind, word FROM (SELECT unnest(tsvector_to_array(words)) AS word FROM titles) used GROUP BY word
UNION ALL
SELECT count(*), 'name', word FROM (SELECT unnest(tsvector_to_array(words)) AS word FROM names) used
WHERE NOT (word ^@ '=' OR word ^@ '#') GROUP BY word;

INSERT INTO lotka.words AS old SELECT * FROM counted_words ORDER BY kind, word COLLATE "C"
ON CONFLICT (kind, word) DO UPDATE SET uses = old.uses + excluded.uses;
