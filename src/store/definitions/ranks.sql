-- The rank of each value, from `counted`: how many authors have it.
SELECT metric, value,
       (1 + sum(authors) OVER (PARTITION BY metric ORDER BY value DESC) - authors)::bigint AS rank, authors::bigint
FROM counted WHERE value IS NOT NULL
