-- The rows of `sought`, once for each article that has their `name`. It is article_names.sql the other way round.
SELECT sought.*, a.key AS article, a.id
FROM sought
JOIN lotka.identifiers i ON i.scheme = split_part(name, ':', 1) AND i.value = substr(name, strpos(name, ':') + 1)
JOIN lotka.articles a ON a.key = i.work
UNION ALL
SELECT sought.*, a.key, a.id FROM sought JOIN lotka.articles a ON a.id = substr(name, 7) WHERE name LIKE 'local:%'
