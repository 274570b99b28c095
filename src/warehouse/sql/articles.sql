WITH work AS NOT MATERIALIZED (SELECT p.id, w.* FROM ({work}) w JOIN lotka.profiles p USING (author)),
found AS {materialized} (
    SELECT a.key, ({sort_value})::float8 AS sort_value, {sort_id} AS sort_id
    FROM lotka.articles a
    WHERE {article_filters} AND ($institution IS NULL OR a.key IN (SELECT article FROM lotka.article_details WHERE {is_held}))
),
head AS (SELECT count(*) AS count FROM found),
items AS (SELECT * FROM found)
