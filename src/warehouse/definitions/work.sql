-- One row for each place that a person holds on a byline. Every author figure is computed from these.
SELECT s.author, s.article, a.year, a.journal, a.citations,
       -- Null where the byline's order is unknown.
       CASE WHEN a.byline_ordered THEN s.position END AS position,
       coalesce(a.stated_authors, a.listed_authors) AS byline_length,
       a.listed_authors <= (SELECT max_linking_byline FROM lotka.warehouse) AS makes_links
FROM lotka.authorships s
JOIN lotka.articles a ON a.key = s.article
-- Callers go on with `AND`.
WHERE true
