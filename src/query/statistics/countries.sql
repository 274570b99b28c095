WITH {collection},
located AS MATERIALIZED (
    SELECT countries, citations FROM lotka.article_details JOIN chosen ON key = article WHERE countries <> '{}'
),
by_article AS MATERIALIZED (
    SELECT code, count(*) AS articles, sum(citations) AS citations,
           count(*) FILTER (WHERE countries = 1) AS single_country_articles,
           count(*) FILTER (WHERE countries > 1) AS multi_country_articles
    FROM (SELECT unnest(countries) AS code, cardinality(countries) AS countries, citations FROM located) named
    GROUP BY code
),
-- Few sets of countries occur, so counting each set first leaves little to take apart.
country_sets AS MATERIALIZED (
    SELECT countries, count(*) AS authorships FROM lotka.authorships JOIN chosen ON key = article GROUP BY countries
),
head AS MATERIALIZED (
    SELECT (SELECT count(*) FROM by_article) AS count,
           json_build_object(
               'articles', articles,
               'articles_without_country', articles - (SELECT count(*) FROM located),
               'international_articles', (SELECT count(*) FROM located WHERE cardinality(countries) > 1),
               'authorships', (SELECT coalesce(sum(authorships), 0) FROM country_sets),
               'authorships_without_country',
                   (SELECT coalesce(sum(authorships), 0) FROM country_sets WHERE coalesce(countries, '{}') = '{}')
           ) AS summary
    FROM annual
),
items AS (
    SELECT by_article.*, coalesce(authorships, 0) AS authorships, articles::float8 / (SELECT articles FROM annual) AS share,
           (-articles)::float8 AS sort_value, code AS sort_id
    FROM by_article
    LEFT JOIN (
        SELECT code, sum(authorships)::bigint AS authorships FROM country_sets, unnest(countries) code GROUP BY code
    ) by_author USING (code)
)
