-- The authors who gave or took any authorship other than those of the articles named, passing between the two parties.
SELECT DISTINCT unnest(ARRAY[old.id, new.id]) AS id
FROM moves m JOIN lotka.authors old ON old.key = m.former JOIN lotka.authors new ON new.key = m.author
JOIN lotka.articles a ON a.key = m.article
WHERE NOT (a.id = ANY ($articles) AND old.id = ANY ($parties) AND new.id = ANY ($parties))
ORDER BY 1
