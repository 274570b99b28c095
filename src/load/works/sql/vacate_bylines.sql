-- The places on the bylines that are being written afresh, as they were before this load.
WITH removed AS (DELETE FROM lotka.authorships WHERE article IN (SELECT key FROM outgoing) RETURNING *),
noted AS (INSERT INTO relinked SELECT article, author FROM removed)
INSERT INTO former_places SELECT * FROM removed WHERE NOT EXISTS (SELECT FROM former_places f WHERE f.article = removed.article);

DELETE FROM former_places f
WHERE NOT EXISTS (SELECT FROM outgoing WHERE key = f.article) AND NOT EXISTS (SELECT FROM missing WHERE key = f.article);
INSERT INTO relinked SELECT article, author FROM former_places;
ANALYZE former_places (article, author, block);

INSERT INTO inherited
SELECT DISTINCT ON (1, 2, 3) heir.article, f.block, f.number::integer, f.author
FROM (SELECT *, row_number() OVER (PARTITION BY article, block ORDER BY position, author) AS number FROM former_places) f
JOIN (SELECT DISTINCT former, article FROM clustered JOIN placed USING (cluster)) heir ON heir.former = f.article
WHERE f.block IS NOT NULL
ORDER BY 1, 2, 3, f.author;
