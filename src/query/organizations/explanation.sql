-- The addresses of the organisation `$id`, or else those that hold `$text`, with most articles first.
WITH found AS (
    SELECT *, (SELECT count(*) FROM lotka.article_details WHERE addresses @> ARRAY[key]) AS articles
    FROM lotka.addresses
    WHERE $id IS NULL AND strpos(lower(text COLLATE "default"), lower($text)) > 0
       OR $id IS NOT NULL AND names && ARRAY(SELECT key FROM lotka.organization_names WHERE organization = $id)
),
-- One text is several rows where articles differ in what else they say of it.
texts AS (
    SELECT (array_agg(key ORDER BY articles DESC, key))[1] AS key, array_agg(key ORDER BY key) AS addresses,
           sum(articles)::bigint AS articles, count(*) OVER () AS count
    FROM found GROUP BY text ORDER BY articles DESC, text LIMIT $limit
)
SELECT text, country, unified, stated, articles, count, ({organizations_json})::text AS organizations
FROM texts owner JOIN lotka.addresses USING (key) ORDER BY articles DESC, text
