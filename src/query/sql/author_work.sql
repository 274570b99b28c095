-- The start of every list about one author.
WITH subject AS (SELECT author FROM lotka.profiles WHERE id = $author),
work AS ({work} AND s.author = (SELECT author FROM subject) AND {in_scope}),
listed AS ({listed}),
head AS (SELECT (SELECT count(*) FROM listed) AS count FROM subject),
items AS ({items})
