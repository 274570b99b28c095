SELECT (-a.citations)::float8 AS sort_value, a.id AS sort_id, {article_columns}
FROM listed JOIN lotka.articles a ON a.key = listed.article
