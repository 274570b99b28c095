ANALYZE changed, relinked;

CREATE TEMP TABLE rewritten AS
SELECT key FROM lotka.articles WHERE {first_load}
UNION ALL
SELECT * FROM (
    SELECT key FROM known JOIN changed ON changed.id = known.id AND changed.kind = 'article'
    UNION SELECT article FROM relinked
    UNION SELECT key FROM lotka.articles WHERE {outdated}
) altered
WHERE NOT {first_load};

ANALYZE rewritten;

DELETE FROM lotka.identifiers WHERE scheme = 'doi' AND work IN (SELECT key FROM rewritten);
INSERT INTO lotka.identifiers (work, scheme, value)
SELECT key, 'doi', unnest(dois) FROM lotka.articles WHERE {first_load}
UNION ALL
SELECT key, 'doi', unnest(dois) FROM lotka.articles WHERE key IN (SELECT key FROM rewritten) AND NOT {first_load};
