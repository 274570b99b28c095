-- The ego's row first, then one for each of the strongest co-authors.
-- `ties_of` gives the ties of an author `one`, and `figures_of` those ties as arrays, with the author's figures.
WITH ego AS (SELECT author FROM lotka.profiles WHERE id = $ego),
in_scope AS NOT MATERIALIZED ({work} AND {in_scope}),
own AS (SELECT * FROM in_scope WHERE author = (SELECT author FROM ego)),
counted AS (SELECT * FROM own WHERE NOT $first_author_only OR position = 1),
first_ring AS (
    SELECT coauthor AS author, weight::bigint AS strength
    FROM ego one, LATERAL ({ties_of}) tie WHERE weight >= $min_weight
),
near AS (
    SELECT 1 AS depth, * FROM first_ring
    UNION ALL
    SELECT 2, coauthor, sum(weight) FROM first_ring one, LATERAL ({ties_of}) tie
    WHERE $depth = 2 AND weight >= $min_weight
      AND coauthor NOT IN (SELECT author FROM ego UNION ALL SELECT author FROM first_ring)
    GROUP BY coauthor
),
ranked AS (
    SELECT author, id, name, organization_id, depth, cardinality(coauthor_keys) AS degree,
           row_number() OVER (ORDER BY depth, strength DESC, id) AS place
    FROM near, LATERAL (
        SELECT id, name, organizations[1] AS organization_id, coauthor_keys FROM lotka.profiles WHERE author = near.author OFFSET 0
    ) p
    ORDER BY place LIMIT $max_coauthors
),
shown AS (
    SELECT author, id, name, organizations[1] AS organization_id, 0 AS depth FROM lotka.profiles WHERE id = $ego
    UNION ALL
    -- Each author adds at most one edge for each author before them.
    SELECT author, id, name, organization_id, depth
    FROM (SELECT *, sum(least(degree, place)) OVER (ORDER BY place) AS edges FROM ranked) so_far
    WHERE edges <= $max_edges
),
best AS (
    SELECT a.key, a.id, a.title, a.year, a.citations, a.retracted,
           sum(least(a.listed_authors, (SELECT count(*) FROM shown))) OVER (ORDER BY a.citations DESC, a.id) AS edges
    FROM counted JOIN lotka.articles a ON a.key = counted.article
    WHERE $include_articles
    ORDER BY a.citations DESC, a.id LIMIT $max_nodes
),
-- No join with `shown` or `best`: the planner takes them for a few rows, and would compare every pair.
described AS (
    SELECT id, title, year, citations, retracted, ARRAY(
        SELECT (SELECT id FROM lotka.profiles WHERE author = s.author) FROM lotka.authorships s
        WHERE s.article = best.key AND (s.author IN (SELECT author FROM shown)) IS TRUE
    ) AS authors
    FROM best WHERE edges <= $max_edges
)
SELECT warehouse.data_version, one.*, figures.*,
       (SELECT name FROM lotka.organizations WHERE id = one.organization_id) AS organization,
       (SELECT count(*) FROM near) AS total_coauthors,
       CASE WHEN $include_articles THEN (SELECT count(*) FROM counted) ELSE 0 END AS total_articles,
       CASE WHEN $first_author_only THEN (SELECT count(*)::integer FROM own WHERE position IS NULL) ELSE 0 END
           AS unordered_articles,
       CASE WHEN one.depth = 0 AND $include_articles THEN (SELECT json_agg(described) FROM described) END AS articles
FROM lotka.warehouse
LEFT JOIN (shown one CROSS JOIN LATERAL ({figures_of}) figures) ON true
ORDER BY one.depth
