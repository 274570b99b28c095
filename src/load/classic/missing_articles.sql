CREATE TEMP TABLE missing AS
SELECT key FROM (
    SELECT key FROM lotka.articles a WHERE $replace AND source IN {classic_sources} AND NOT EXISTS (
        -- An invented article may come from records alone.
        SELECT FROM lotka.article_details d
        WHERE article = a.key AND NOT EXISTS (SELECT FROM lotka.classic_originals WHERE key = d.article)
    )
    UNION
    SELECT key FROM lotka.classic_originals WHERE $replace
    UNION
    SELECT article FROM lotka.mirrored_articles WHERE $is_mirror
) candidates
WHERE NOT EXISTS (SELECT FROM known WHERE known.key = candidates.key);

ANALYZE missing;

DELETE FROM lotka.classic_originals WHERE key IN (TABLE missing);
DELETE FROM lotka.mirrored_articles WHERE article IN (TABLE missing);
INSERT INTO lotka.mirrored_articles
SELECT key FROM known WHERE $is_mirror AND NOT EXISTS (SELECT FROM lotka.mirrored_articles WHERE article = key);

-- One that another source still holds is written again, and one that a decision merged away was no article.
SELECT ARRAY(TABLE missing) AS keys, count(*) AS deleted FROM missing
WHERE EXISTS (SELECT FROM lotka.articles WHERE key = missing.key) AND NOT EXISTS (
    SELECT FROM lotka.records r
    WHERE article = missing.key AND (namespace <> 'classic' OR EXISTS (SELECT FROM lotka.classic_originals WHERE id = r.id))
);
