-- What `whole_collection` defines, for the articles in a scope.
chosen AS NOT MATERIALIZED (SELECT * FROM lotka.articles a WHERE {in_scope}),
author_counts AS (
    SELECT count(*)::integer AS articles FROM lotka.authorships JOIN chosen ON key = article GROUP BY author
),
journal_counts AS (SELECT journal AS id, count(*) AS articles FROM chosen WHERE journal IS NOT NULL GROUP BY journal),
category_counts AS (SELECT count(*) AS articles FROM (SELECT unnest(categories) AS id FROM chosen) filed GROUP BY id)
