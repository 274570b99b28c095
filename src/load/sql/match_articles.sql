-- The articles that this load describes, or links to, each with its key.
CREATE TEMP TABLE known AS
SELECT s.id, coalesce(a.key, (
    SELECT greatest((SELECT max(key) FROM lotka.articles), (SELECT max(work) FROM lotka.identifiers), 0)
) + count(*) FILTER (WHERE a.key IS NULL) OVER (ORDER BY s.file, s.line))::integer AS key
FROM staged_articles s LEFT JOIN lotka.articles a ON a.id = s.id AND NOT {first_load};

INSERT INTO known
SELECT a.id, a.key
FROM (SELECT article FROM staged_authorships UNION SELECT article FROM staged_classifications) linked
JOIN lotka.articles a ON a.id = linked.article
WHERE NOT ({first_load} OR {all_articles}) AND NOT EXISTS (SELECT FROM staged_articles s WHERE s.id = linked.article);

ANALYZE known;
