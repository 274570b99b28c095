WITH subject AS MATERIALIZED (SELECT {article_key} AS article),
sought AS MATERIALIZED (SELECT name FROM ({article_names}) names WHERE article = (TABLE subject)),
owners AS (SELECT DISTINCT ON (name) name, article FROM ({articles_sought}) named ORDER BY name, id),
found AS MATERIALIZED (
    SELECT kind, link, max(weight) AS weight, min(date) AS date, array_remove(array_agg(DISTINCT source), NULL) AS sources
    FROM lotka.dataset_uses, unnest(sources || NULL::text) source
    WHERE subject = ANY (ARRAY(SELECT name FROM owners WHERE article = (TABLE subject))) AND ($kind IS NULL OR kind = $kind)
    GROUP BY kind, link
),
head AS (SELECT (SELECT count(*) FROM found) AS count FROM subject WHERE article IS NOT NULL),
items AS (SELECT (kind = 'mention')::integer::float8 AS sort_value, link AS sort_id, * FROM found)
