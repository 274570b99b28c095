UPDATE lotka.warehouse SET max_linking_byline = {max_linking_byline}, split_namesakes = {split_namesakes};

CREATE TEMP TABLE touched AS
SELECT key AS author FROM lotka.authors WHERE {everyone}
UNION ALL
SELECT author FROM (
    SELECT author FROM relinked
    UNION SELECT author FROM restated
    UNION SELECT author FROM lotka.authorships WHERE article IN (SELECT key FROM rewritten)
    UNION SELECT key FROM lotka.authors a JOIN changed ON changed.id = a.id AND changed.kind = 'author'
) some_authors
WHERE author IS NOT NULL AND NOT {everyone};

ANALYZE touched;

DELETE FROM lotka.profiles WHERE {everyone};
WITH outdated AS (DELETE FROM lotka.profiles WHERE author IN (TABLE touched) AND NOT {everyone} RETURNING id)
INSERT INTO changed SELECT 'author', id FROM outdated;
