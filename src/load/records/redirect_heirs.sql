-- A classic article that was deleted leads to the one that its other records now make.
INSERT INTO lotka.redirects
SELECT DISTINCT ON (former) 'article', former, a.id
FROM unnest($formers::text[], $records::integer[]) partners (former, record)
JOIN lotka.records r ON r.key = record JOIN lotka.articles a ON a.key = r.article
WHERE a.id <> former ORDER BY former, record
ON CONFLICT (kind, id) DO UPDATE SET target = excluded.target
