-- What a reference to each article `a` would say, for the caller's WHERE.
SELECT a.key, a.id, a.dois[1] AS doi, a.year, a.title, first.family, first.given, first.name,
       (SELECT coalesce(title, id) FROM lotka.journals WHERE id = a.journal) AS journal
FROM lotka.articles a
LEFT JOIN LATERAL (
    SELECT s.family, s.given, p.name FROM lotka.authorships s JOIN lotka.profiles p USING (author)
    WHERE s.article = a.key ORDER BY s.position, p.id LIMIT 1
) first ON true
