WITH hubs AS ({hubs}),
filed AS (
    SELECT key, id, citations FROM lotka.articles a
    WHERE {is_filed} AND {in_scope}
      AND (-citations)::float8 <= -$min_citations
),
best AS (
    SELECT a.*, sum(CASE WHEN $include_authors THEN least(listed_authors, $max_nodes) ELSE 0 END)
                    OVER (ORDER BY a.citations DESC, a.id) AS edges
    FROM (SELECT key FROM filed ORDER BY citations DESC, id LIMIT $max_articles) top JOIN lotka.articles a USING (key)
),
kept AS (SELECT * FROM best WHERE edges <= $max_edges),
bylines AS (
    SELECT s.article AS key, p.id, p.name AS label, p.publications, p.citations, p.h_index
    FROM lotka.authorships s JOIN lotka.profiles p USING (author)
    WHERE $include_authors AND s.article = ANY (ARRAY(SELECT key FROM kept))
),
authors AS (
    SELECT id, label, publications, citations, h_index FROM bylines
    GROUP BY id, label, publications, citations, h_index ORDER BY count(*) DESC, id LIMIT $max_nodes
),
articles AS (
    SELECT id, title, year, citations, retracted, coalesce(authors, '{}') AS authors,
           ARRAY(SELECT hub FROM unnest({filed_under}) hub WHERE hub = ANY ($ids)) AS hubs
    FROM kept LEFT JOIN (SELECT key, array_agg(id) AS authors FROM bylines GROUP BY key) listed USING (key)
)
SELECT data_version, CASE WHEN EXISTS (SELECT FROM hubs) THEN json_build_object(
    'hubs', ARRAY(SELECT hubs FROM hubs),
    'articles', ARRAY(SELECT one FROM articles one),
    'authors', ARRAY(SELECT one FROM authors one),
    'total_articles', (SELECT count(*) FROM filed),
    'total_authors', (SELECT count(DISTINCT id) FROM bylines)
) END AS found
FROM lotka.warehouse
