WITH {collection},
points AS MATERIALIZED (
    SELECT articles, count(*) AS authors, count(*)::float8 / (sum(count(*)) OVER ())::float8 AS share
    FROM author_counts GROUP BY articles
),
-- Floats are summed in a fixed order, so that the last digit does not depend on the plan.
line AS MATERIALIZED (
    SELECT count(*) AS points, coalesce(sum(authors), 0) AS population, min(authors) = max(authors) AS is_level,
           regr_slope(log(share), log(articles::float8) ORDER BY articles) AS slope,
           power(10, regr_intercept(log(share), log(articles::float8) ORDER BY articles)) AS constant,
           regr_r2(log(share), log(articles::float8) ORDER BY articles) AS r_squared,
           sum(power(articles::float8, -2) ORDER BY articles) AS inverse_squares
    FROM points
),
head AS MATERIALIZED (
    SELECT points AS count,
           json_build_object('population', population, 'fit', CASE
               WHEN points < 2 THEN NULL
               WHEN is_level THEN json_build_object('beta', 0, 'slope', 0, 'constant', 1::float8 / points)
               ELSE json_build_object('beta', abs(slope), 'slope', slope, 'constant', constant, 'r_squared', r_squared)
           END) AS summary
    FROM line
),
items AS (
    SELECT articles, authors, share, constant * power(articles::float8, slope) AS fitted_share,
           power(articles::float8, -2) / inverse_squares AS theoretical_share,
           articles::float8 AS sort_value, '' AS sort_id
    FROM points, line
)
