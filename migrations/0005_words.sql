-- Derived: every search key of a title or of a name, so that a search can ask the index for whole words, the rarest
-- first. It must lack none, but may keep one that has gone, and `uses` is only a guide.
CREATE TABLE lotka.words (
    uses bigint NOT NULL,
    kind text COLLATE "C" NOT NULL CHECK (kind IN ('title', 'name')),
    word text COLLATE "C" NOT NULL,
    PRIMARY KEY (kind, word)
);

INSERT INTO lotka.words
SELECT count(*), kind, word
FROM (
    SELECT 'title', unnest(tsvector_to_array(words)) FROM lotka.articles
    UNION ALL
    SELECT 'name', unnest(tsvector_to_array(words)) FROM lotka.profiles
) used (kind, word)
WHERE left(word, 1) NOT IN ('=', '#')
GROUP BY kind, word ORDER BY kind, word COLLATE "C";
