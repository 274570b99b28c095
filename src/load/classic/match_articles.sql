ANALYZE staged_authorships (article), staged_classifications (article);

-- The articles that this load describes, or links to, each with its key.
CREATE TEMP TABLE known AS
SELECT s.id, coalesce(a.key, (SELECT greatest(max(key), (SELECT max(work) FROM lotka.identifiers), 0) FROM lotka.articles)
                             + count(*) FILTER (WHERE a.key IS NULL) OVER (ORDER BY s.file, s.line))::integer AS key
FROM staged_articles s LEFT JOIN lotka.articles a ON a.id = s.id AND NOT $is_first;

INSERT INTO known
SELECT a.id, a.key
FROM (SELECT article FROM staged_authorships UNION SELECT article FROM staged_classifications) linked
JOIN lotka.articles a ON a.id = linked.article
WHERE NOT ($is_first OR $all_articles) AND NOT EXISTS (SELECT FROM staged_articles s WHERE s.id = linked.article);

ANALYZE known;

-- Only an article that was made from records has details.
SELECT ARRAY(SELECT key FROM known JOIN lotka.article_details ON article = key WHERE NOT $is_first);
