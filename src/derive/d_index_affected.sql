WITH own AS (
    SELECT key AS article FROM lotka.articles
    WHERE ($altered IS NULL OR key = ANY ($altered))
      AND (type = 'dataset' OR EXISTS (SELECT FROM lotka.dataset_topics UNION ALL SELECT FROM lotka.fair_scores))
    UNION SELECT article FROM lotka.datasets WHERE $linked IS NULL OR article = ANY ($linked)
    UNION SELECT unnest($enriched)
)
-- The facts of a name belong to the article with the lowest id, so all that share one are worked out together.
SELECT ARRAY(
    TABLE own
    UNION
    SELECT other.work FROM own JOIN lotka.identifiers i ON i.work = article JOIN lotka.identifiers other USING (scheme, value)
    WHERE EXISTS (TABLE own)
)
