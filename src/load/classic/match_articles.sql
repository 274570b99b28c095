ANALYZE staged_authorships (article), staged_classifications (article);

-- The articles that this load describes, or links to, each with its key.
CREATE TEMP TABLE known AS
SELECT s.id, coalesce(a.key, o.key, (
    SELECT greatest(max(key), (SELECT max(work) FROM lotka.identifiers), (SELECT max(key) FROM lotka.classic_originals), 0)
    FROM lotka.articles
) + count(*) FILTER (WHERE a.key IS NULL AND o.key IS NULL) OVER (ORDER BY s.file, s.line))::integer AS key
FROM staged_articles s LEFT JOIN lotka.articles a ON a.id = s.id AND NOT $is_first
-- One that a decision has merged into another is there only as an original.
LEFT JOIN lotka.classic_originals o ON o.id = s.id AND NOT $is_first;

INSERT INTO known
SELECT linked.article, coalesce(a.key, o.key)
FROM (SELECT article FROM staged_authorships UNION SELECT article FROM staged_classifications) linked
LEFT JOIN lotka.articles a ON a.id = linked.article LEFT JOIN lotka.classic_originals o ON o.id = linked.article
WHERE NOT $is_first AND coalesce(a.key, o.key) IS NOT NULL AND NOT EXISTS (SELECT FROM staged_articles s WHERE s.id = linked.article) AND (
    -- A source that stays may have given only the byline of another's record.
    NOT $all_articles OR $is_removal AND EXISTS (SELECT FROM lotka.records r WHERE r.id = linked.article AND namespace <> 'classic')
);

ANALYZE known;

-- Only an article that was made from records has details.
SELECT ARRAY(
    SELECT key FROM known JOIN lotka.article_details ON article = key WHERE NOT $is_first
    UNION SELECT key FROM known JOIN lotka.classic_originals USING (key) WHERE NOT $is_first
);
