SELECT key, id, name, block, articles
FROM ({names}) named
JOIN (SELECT author AS key, count(*) AS articles FROM lotka.authorships WHERE author = ANY ($authors) GROUP BY author) counted
USING (key)
ORDER BY articles DESC, id
