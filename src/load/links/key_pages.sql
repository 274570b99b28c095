-- The pages on which some keys are, or belong. One that is past the last page of its range has none.
SELECT last, holdings FROM lotka.reference_keys
WHERE last = ANY (ARRAY(
    SELECT DISTINCT (SELECT last FROM lotka.reference_keys WHERE last BETWEEN key AND key | $range ORDER BY last LIMIT 1)
    FROM unnest($keys) key
))
ORDER BY last
