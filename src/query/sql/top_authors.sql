WITH {population},
head AS (
    SELECT population, cutoff, edge.value AS least_value, coalesce(edge.rank + edge.authors - 1, 0) AS count,
           population - coalesce((SELECT rank + authors - 1 FROM ({last_ranked}) last), 0) AS unranked
    FROM (
        SELECT authors AS population, ceil(authors * $percent::numeric * 0.01)::bigint AS cutoff FROM population
    ) share
    -- The last value that is in, with everyone who has it.
    LEFT JOIN LATERAL ({last_in}) edge ON true
),
items AS (
    SELECT (-{metric})::float8 AS sort_value, id AS sort_id, * FROM figures
    WHERE (-{metric})::float8 <= -(SELECT least_value FROM head)
)
