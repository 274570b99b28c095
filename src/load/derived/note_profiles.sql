ANALYZE lotka.profiles;

INSERT INTO changed
SELECT 'author', id FROM lotka.profiles WHERE author IN (TABLE touched) AND NOT {everyone}
UNION ALL
SELECT 'article', id FROM lotka.articles WHERE key IN (SELECT article FROM relinked) AND NOT {everyone};
