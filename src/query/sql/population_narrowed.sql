peaks AS MATERIALIZED (SELECT c_score_peaks AS peak FROM lotka.warehouse),
measured AS NOT MATERIALIZED (
    SELECT *, {m_index} AS m_index, {c_score} AS c_score
    FROM lotka.profiles WHERE (-publications)::float8 <= -$min_publications
),
figures AS NOT MATERIALIZED (SELECT * FROM measured),
population AS (SELECT count(*) AS authors FROM measured),
counted AS ({value_counts}),
rank_table AS MATERIALIZED ({ranks})
