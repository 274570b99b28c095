-- The ego's row first, then one for each of the strongest co-authors.
WITH ego AS (SELECT * FROM lotka.profiles WHERE id = $ego),
near AS (
    SELECT tie.* FROM ego, unnest(ego.coauthor_keys, ego.coauthor_weights) tie (author, weight)
    WHERE weight >= $min_weight
),
shown AS (
    SELECT true AS is_ego, * FROM ego
    UNION ALL
    (SELECT false, p.* FROM near JOIN lotka.profiles p USING (author) ORDER BY near.weight DESC, p.id LIMIT $max_coauthors)
)
SELECT warehouse.data_version, p.author, p.id, p.name AS label, p.publications, p.citations, p.h_index,
       p.coauthor_keys, p.coauthor_weights, p.unlinked_articles,
       (SELECT count(*) FROM near) AS total_coauthors,
       CASE WHEN p.is_ego THEN (
           SELECT coalesce(json_agg(article), '[]') FROM (
               SELECT a.id, a.title, a.year, a.citations, ARRAY(
                   SELECT shown.id FROM lotka.authorships byline JOIN shown USING (author) WHERE byline.article = a.key
               ) AS authors
               FROM lotka.authorships s JOIN lotka.articles a ON a.key = s.article
               WHERE s.author = (SELECT author FROM ego) AND $include_articles
           ) article
       ) END AS articles
FROM lotka.warehouse
LEFT JOIN shown p ON true
ORDER BY p.is_ego DESC
