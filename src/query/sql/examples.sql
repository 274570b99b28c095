SELECT data_version, top.id AS author, top.name,
       coalesce((SELECT id FROM lotka.profiles WHERE author = top.coauthor_keys[1]), top.id) AS coauthor,
       (SELECT id FROM lotka.articles ORDER BY (-citations)::float8, id LIMIT 1) AS article,
       (SELECT id FROM lotka.articles WHERE key = (SELECT min(article) FROM lotka.datasets)) AS dataset
FROM lotka.warehouse
LEFT JOIN (SELECT id, name, coauthor_keys FROM lotka.profiles ORDER BY (-publications)::float8, id LIMIT 1) top ON true
