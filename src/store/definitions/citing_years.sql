-- One row for each link to an article of `work` that counts, with the citing work's year.
-- Self-citations are told as in src/ingest/links/counts.rs.
SELECT article, coalesce((SELECT year FROM lotka.articles WHERE key = citer), stated_year) AS year
FROM (
    SELECT article, author, coalesce((SELECT t.work FROM lotka.attachments t WHERE t.node = ends.node), node) AS citer,
           min((SELECT year FROM lotka.nodes WHERE key = node)) AS stated_year, bool_or(flagged) AS flagged
    FROM (
        SELECT article, author, unnest(list) AS node, flagged
        FROM (SELECT article, author, article::bigint || ARRAY(SELECT node FROM lotka.attachments t WHERE t.work = article) AS keys FROM work) cited,
        LATERAL (SELECT cited_by, self_citers FROM lotka.nodes WHERE key = ANY (keys) OFFSET 0) lists,
        LATERAL (VALUES (cited_by, false), (self_citers, true)) each (list, flagged)
    ) ends
    GROUP BY 1, 2, 3
) link
WHERE citer <> article AND NOT CASE
    WHEN coalesce($self_citations, 'all') = 'all' THEN false
    WHEN citer < 0 OR (SELECT listed_authors FROM lotka.articles WHERE key = citer) = 0
    THEN flagged AND ($self_citations = 'exclude_any' OR (SELECT listed_authors FROM lotka.articles WHERE key = article) = 1)
    WHEN $self_citations = 'exclude_own' THEN (SELECT true FROM lotka.authorships s WHERE s.article = citer AND s.author = link.author) IS TRUE
    ELSE (
        SELECT true FROM lotka.authorships citing JOIN lotka.authorships cited USING (author)
        WHERE citing.article = citer AND cited.article = link.article LIMIT 1
    ) IS TRUE
END
