ANALYZE lotka.link_counts, lotka.self_citations;

-- An article that no source reports a count for is cited as often as it is linked to.
WITH counted AS (
    SELECT key, coalesce(links, 0) AS links FROM lotka.articles a LEFT JOIN lotka.link_counts ON article = key
    WHERE reported_citations IS NULL AND citations <> coalesce(links, 0)
      AND ({wholesale} OR key IN (SELECT article FROM recounted))
),
updated AS (UPDATE lotka.articles a SET citations = links FROM counted WHERE counted.key = a.key RETURNING a.key)
-- One with no author leaves a null, so that the totals are worked out again all the same.
INSERT INTO restated
SELECT DISTINCT author FROM updated LEFT JOIN lotka.authorships ON article = key;

INSERT INTO recounted SELECT article FROM lotka.datasets WHERE {wholesale};
-- In the graph, an article owns the links to it.
INSERT INTO recited SELECT id FROM lotka.articles WHERE key IN (SELECT article FROM recounted) AND NOT {wholesale};

UPDATE lotka.warehouse SET citation_links = (SELECT coalesce(sum(links), 0) FROM lotka.link_counts);
