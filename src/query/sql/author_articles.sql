SELECT a.key, (-listed.citations)::float8 AS sort_value, a.id AS sort_id
FROM listed JOIN lotka.articles a ON a.key = listed.article
