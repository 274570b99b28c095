-- Enrichment outlasts --replace, and is a link for as long as its dataset is in the collection.
-- It is given again and again, so its year must not undo a later one.
SELECT link, subject, CASE WHEN $replace OR (SELECT year FROM lotka.nodes WHERE key = node) IS NULL THEN year END AS year
FROM lotka.dataset_uses
WHERE kind = 'citation' AND EXISTS (SELECT FROM lotka.dataset_uses) AND subject IN (
    SELECT name FROM ({article_names}) names WHERE $replace OR $articles IS NULL OR article = ANY ($articles)
)
