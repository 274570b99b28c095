measured AS NOT MATERIALIZED (
    SELECT *, {m_index} AS m_index FROM lotka.profiles WHERE (-publications)::float8 <= -$min_publications
),
figures AS NOT MATERIALIZED (SELECT * FROM measured),
population AS (SELECT count(*) AS authors FROM measured),
counted AS ({value_counts}),
ladder AS MATERIALIZED ({ranks})
