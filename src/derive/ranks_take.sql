-- The rows that some values fall in. One that is lower than all falls in the lowest.
WITH starts AS (SELECT ARRAY(SELECT least_value FROM lotka.ranks WHERE metric = $metric ORDER BY least_value) AS starts)
DELETE FROM lotka.ranks
WHERE metric = $metric AND least_value = ANY (ARRAY(
    SELECT DISTINCT (TABLE starts)[greatest(width_bucket(value, (TABLE starts)), 1)] FROM unnest($values) value
))
RETURNING least_value, "values", at_least
