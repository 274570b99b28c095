UPDATE lotka.ranks old SET above = new.above
FROM (
    SELECT metric, least_value, above AS was,
           sum(at_least[cardinality(at_least)]) OVER (PARTITION BY metric ORDER BY least_value DESC) - at_least[cardinality(at_least)] AS above
    FROM lotka.ranks
) new
WHERE (new.metric, new.least_value) = (old.metric, old.least_value) AND new.above <> was
