-- The addresses of the organisation `$id`, or else those that hold `$text`, with most articles first.
-- One text is several rows where articles differ in what else they say of it. The row that says most is explained.
WITH texts AS (
    SELECT text, array_agg(key ORDER BY unified DESC, country DESC, key) AS addresses, count(*) OVER () AS count
    FROM lotka.addresses
    WHERE $id IS NULL AND strpos(lower(text COLLATE "default"), lower($text)) > 0
       OR $id IS NOT NULL AND names && ARRAY(SELECT key FROM lotka.organization_names WHERE organization = $id)
    GROUP BY text
),
commonest AS (
    SELECT *, (SELECT count(*) FROM lotka.article_details d WHERE d.addresses && texts.addresses) AS articles
    FROM texts ORDER BY articles DESC, text LIMIT $limit
)
SELECT owner.text, country, unified, stated, articles, count, ({organizations_json})::text AS organizations
FROM commonest owner JOIN lotka.addresses ON key = addresses[1] ORDER BY articles DESC, owner.text
