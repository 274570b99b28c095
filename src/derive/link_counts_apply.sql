UPDATE lotka.warehouse SET citation_links = citation_links + (
    SELECT coalesce(sum(links), 0) FROM lotka.link_counts WHERE $articles IS NULL OR article = ANY ($articles)
);

-- An article that no source reports a count for is cited as often as it is linked to.
WITH counted AS (
    SELECT key, coalesce(links, 0) AS links FROM lotka.articles a LEFT JOIN lotka.link_counts ON article = key
    WHERE reported_citations IS NULL AND citations <> coalesce(links, 0) AND ($articles IS NULL OR key = ANY ($articles))
),
updated AS (UPDATE lotka.articles a SET citations = links FROM counted WHERE counted.key = a.key RETURNING a.key)
SELECT ARRAY(SELECT DISTINCT author FROM updated JOIN lotka.authorships ON article = key);
