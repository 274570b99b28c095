-- For each base of `waiting`, in turn, the plainest ids that were never given out and are not `reserved`.
taken AS (
    -- A full stop sorts just after the hyphen that a number follows.
    SELECT unnest(
        ARRAY(SELECT id FROM lotka.authors WHERE id >= base AND id < base || '.')
        || ARRAY(SELECT id FROM lotka.redirects WHERE kind = 'author' AND id >= base AND id < base || '.')
    ) AS id
    FROM (SELECT DISTINCT base FROM waiting) bases
    UNION ALL TABLE reserved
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
