-- For each base of `waiting`, in turn, the plainest ids that were never given out and are not `reserved`.
taken AS (
    SELECT id FROM lotka.authors UNION ALL SELECT id FROM lotka.redirects WHERE kind = 'author' UNION ALL TABLE reserved
),
offered AS (
    SELECT base, generate_series(1, count(*)) AS number
    FROM (SELECT base, true AS waits FROM waiting UNION ALL SELECT split_part(id, '-', 1), false FROM taken) bearers
    GROUP BY base HAVING bool_or(waits)
),
free AS (
    SELECT base, id, row_number() OVER (PARTITION BY base ORDER BY number) AS turn
    FROM (SELECT *, base || CASE WHEN number > 1 THEN '-' || number ELSE '' END AS id FROM offered) named
    WHERE NOT EXISTS (SELECT FROM taken WHERE id = named.id)
)
