INSERT INTO lotka.classic_originals (key, id, source, {columns}, authors, positions)
SELECT key, id, CASE WHEN source IN {classic_sources} THEN source ELSE 'classic' END, {columns},
       coalesce(authors, '{}'), coalesce(positions, '{}')
FROM lotka.articles a LEFT JOIN (
    SELECT article AS key, array_agg(author ORDER BY author) AS authors, array_agg(position ORDER BY author) AS positions
    FROM (SELECT article, coalesce(stated, author) AS author, position FROM lotka.authorships) as_stated
    WHERE article = ANY ($articles) GROUP BY article
) byline USING (key)
WHERE key = ANY ($articles) AND NOT EXISTS (SELECT FROM lotka.classic_originals WHERE key = a.key)
