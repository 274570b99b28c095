-- One row for each authorship. Lists about one author are made from these.
SELECT s.author, s.article, a.year, a.journal,
       CASE WHEN $self_citations IS NULL THEN a.citations
            WHEN $self_citations = 'all' THEN coalesce(linked.links, 0)
            WHEN $self_citations = 'exclude_own' THEN coalesce(linked.links, 0) - coalesce(self.own, 0)
            ELSE coalesce(linked.links - linked.self_cited, 0)
       END AS citations,
       -- Null where the byline's order is unknown.
       CASE WHEN a.byline_ordered THEN s.position END AS position,
       a.listed_authors <= (SELECT max_linking_byline FROM lotka.warehouse) AS makes_links
FROM lotka.authorships s
JOIN lotka.articles a ON a.key = s.article
-- The planner leaves out each of these that is not used.
LEFT JOIN lotka.link_counts linked ON linked.article = s.article
LEFT JOIN lotka.self_citations self ON self.article = s.article AND self.author = s.author
-- Callers go on with `AND`.
WHERE true
