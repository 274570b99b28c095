-- The authors who gave or took a place that is not one of the articles $1, passing between the two authors $2.
SELECT DISTINCT unnest(ARRAY[old.id, new.id]) AS id
FROM moves m JOIN lotka.authors old ON old.key = m.former JOIN lotka.authors new ON new.key = m.author
JOIN lotka.articles a ON a.key = m.article
WHERE NOT (a.id = ANY ($1) AND old.id = ANY ($2) AND new.id = ANY ($2))
ORDER BY 1
