DELETE FROM lotka.words WHERE {everyone} OR {replace};

-- The keys of ids and of lengths are no words.
WITH titles AS (
    SELECT words FROM lotka.articles WHERE {everyone} OR {replace} OR id IN (SELECT id FROM changed WHERE kind = 'article')
),
names AS (
    SELECT words FROM lotka.profiles WHERE {everyone} OR {replace} OR id IN (SELECT id FROM changed WHERE kind = 'author')
),
counted (uses, kind, word) AS (
    SELECT count(*), 'title', word FROM (SELECT unnest(tsvector_to_array(words)) AS word FROM titles) used GROUP BY word
    UNION ALL
    SELECT count(*), 'name', word FROM (SELECT unnest(tsvector_to_array(words)) AS word FROM names) used
    WHERE left(word, 1) NOT IN ('=', '#') GROUP BY word
)
INSERT INTO lotka.words AS old SELECT * FROM counted ORDER BY kind, word COLLATE "C"
ON CONFLICT (kind, word) DO UPDATE SET uses = old.uses + excluded.uses;
