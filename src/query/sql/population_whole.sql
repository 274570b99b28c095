peaks AS MATERIALIZED (SELECT c_score_peaks AS peak FROM lotka.warehouse),
figures AS NOT MATERIALIZED (SELECT *, {m_index} AS m_index, {c_score} AS c_score FROM lotka.profiles),
population AS (SELECT authors FROM lotka.warehouse),
counted AS (SELECT 'm_index' AS metric, {m_index} AS value, sum(authors)::bigint AS authors FROM lotka.careers GROUP BY 2),
rank_table AS MATERIALIZED ({ranks})
