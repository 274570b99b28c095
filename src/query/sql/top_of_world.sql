WITH share AS (
    SELECT population, ceil(population * $percent::numeric * 0.01)::bigint AS cutoff
    FROM lotka.warehouse, coalesce((world ->> 'authors')::bigint, 0) AS population
),
items AS (
    SELECT {metric}_rank::float8 AS sort_value, source_id AS sort_id, {metric}_rank AS rank,
           publications_rank, citations_rank, h_index_rank, author, details
    FROM lotka.world_authors WHERE {metric}_rank <= (SELECT cutoff FROM share)
),
head AS (
    SELECT *, 0::bigint AS unranked, (SELECT count(*) FROM lotka.world_authors WHERE {metric}_rank <= cutoff) AS count
    FROM share
)
