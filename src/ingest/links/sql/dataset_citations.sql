-- Enrichment outlasts --replace, and is a link for as long as its dataset is in the collection.
SELECT link, subject, year FROM lotka.dataset_uses
WHERE kind = 'citation' AND EXISTS (SELECT FROM lotka.dataset_uses) AND subject IN (
    SELECT name FROM ({article_names}) names WHERE {replace}
    UNION ALL
    SELECT name FROM ({article_names}) names WHERE article IN (SELECT key FROM rewritten UNION ALL SELECT article FROM enriched)
)
