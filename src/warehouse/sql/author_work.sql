-- The start of every list about one author.
WITH subject AS (SELECT author FROM lotka.profiles WHERE id = $author),
work AS (SELECT * FROM ({work}) everyone WHERE author = (SELECT author FROM subject)),
listed AS ({listed}),
head AS (SELECT (SELECT count(*) FROM listed) AS count FROM subject),
items AS ({items})
