WITH articles AS (DELETE FROM lotka.articles WHERE key = ANY ($keys) RETURNING key, id),
names AS (DELETE FROM lotka.identifiers WHERE work = ANY ($keys) RETURNING scheme, value),
details AS (DELETE FROM lotka.article_details WHERE article = ANY ($keys) RETURNING article, venue, addresses, reference_keys),
venues AS (
    UPDATE lotka.venues v SET articles = articles - gone.count, first_article = nullif(first_article, gone.min)
    FROM (SELECT venue, count(*), min(article) FROM details GROUP BY venue) gone WHERE gone.venue = v.venue
)
SELECT coalesce(array_agg(key), '{}') AS keys, coalesce(array_agg(id), '{}') AS ids, ARRAY(
    -- What enrichment knows under a name passes to another article that has it.
    SELECT work FROM names JOIN lotka.identifiers USING (scheme, value)
    WHERE work <> ALL ($keys) AND EXISTS (SELECT FROM lotka.datasets)
) AS heirs_of_names, ARRAY(SELECT DISTINCT unnest(addresses) FROM details) AS addresses,
ARRAY(SELECT reference_keys FROM details WHERE reference_keys <> '') AS reference_keys
FROM articles
