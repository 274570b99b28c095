-- Two uses of a dataset count once if their names are one work's.
WITH sought AS (SELECT DISTINCT subject AS name FROM lotka.dataset_uses WHERE node = ANY ($reattached)),
own AS (
    SELECT key AS article FROM lotka.articles
    WHERE ($altered IS NULL OR key = ANY ($altered))
      AND (type = 'dataset' OR EXISTS (SELECT FROM lotka.dataset_topics UNION ALL SELECT FROM lotka.fair_scores))
    UNION SELECT article FROM lotka.datasets WHERE $linked IS NULL OR article = ANY ($linked)
    UNION SELECT unnest($enriched)
    UNION SELECT article FROM ({articles_sought}) used
)
-- The facts of a name belong to the article with the lowest id, so all that share one are worked out together.
SELECT ARRAY(
    TABLE own
    UNION
    SELECT other.work FROM own JOIN lotka.identifiers i ON i.work = article JOIN lotka.identifiers other USING (scheme, value)
    WHERE EXISTS (TABLE own)
)
