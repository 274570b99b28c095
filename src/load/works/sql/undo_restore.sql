DELETE FROM lotka.articles WHERE key IN (SELECT key FROM restored);
INSERT INTO lotka.articles SELECT * FROM merged_articles;
DELETE FROM lotka.authorships WHERE article IN (SELECT key FROM restored);
INSERT INTO lotka.authorships SELECT * FROM former_places WHERE article IN (SELECT key FROM restored);
