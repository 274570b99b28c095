-- Every `name` by which a link or an enrichment finds an `article`.
SELECT work AS article, scheme || ':' || value AS name FROM lotka.identifiers
UNION ALL
SELECT key, 'local:' || id FROM lotka.articles
