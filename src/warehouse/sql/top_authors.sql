WITH head AS (
    SELECT population, cutoff, edge.value AS least_value, coalesce(edge.rank + edge.authors - 1, 0) AS count
    FROM (
        SELECT authors AS population, ceil(authors * $percent::numeric * 0.01)::bigint AS cutoff FROM lotka.warehouse
    ) share
    -- The last value that is in, with everyone who has it.
    LEFT JOIN LATERAL (
        SELECT * FROM lotka.ranks WHERE metric = '{metric}' AND rank <= cutoff ORDER BY rank DESC LIMIT 1
    ) edge ON true
),
items AS (
    SELECT (-p.{metric})::float8 AS sort_value, p.id AS sort_id, {profile_columns}
    FROM lotka.profiles p
    WHERE (-p.{metric})::float8 <= -(SELECT least_value FROM head)
)
