-- Each doubtful author who would be divided, with the number of parts and the size of the largest.
SELECT key, (parts + (articles > moved)::integer)::integer, greatest(largest, articles - moved)::integer
FROM ({doubtful}) doubtful JOIN (
    SELECT former AS key, count(*) AS parts, sum(taken) AS moved, max(taken) AS largest
    FROM (SELECT former, count(*) AS taken FROM assigned GROUP BY former, person) each GROUP BY former
) leaving USING (key)
WHERE parts + (articles > moved)::integer > 1
ORDER BY key
