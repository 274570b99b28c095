-- `terms` has a row for each keyword, and `described` one for each article that has any.
WITH {collection},
{terms},
head AS MATERIALIZED (
    SELECT (SELECT count(*) FROM terms) AS count,
           json_build_object(
               'field', $field, 'articles', articles,
               'articles_without_keyword', articles - (SELECT count(*) FROM described)
           ) AS summary
    FROM annual
),
items AS (
    SELECT keyword, articles, articles::float8 / (SELECT articles FROM annual) AS share,
           (-articles)::float8 AS sort_value,
           -- A cursor holds this, and must fit in a URL.
           CASE WHEN length(folded) > 200 THEN left(folded, 200) || md5(folded) ELSE folded END COLLATE "C" AS sort_id
    FROM terms
)
