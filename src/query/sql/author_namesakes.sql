WITH {population},
subject AS (SELECT key, block FROM lotka.profiles p JOIN lotka.authors a ON a.key = p.author WHERE p.id = $author),
head AS (SELECT coalesce((SELECT authors - 1 FROM lotka.namesakes WHERE block = subject.block), 0) AS count FROM subject),
items AS (
    SELECT (-publications)::float8 AS sort_value, id AS sort_id, * FROM figures
    WHERE author IN (SELECT a.key FROM lotka.authors a JOIN subject ON subject.block = a.block AND subject.key <> a.key)
)
