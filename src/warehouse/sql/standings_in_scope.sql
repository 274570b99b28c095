work AS (
    {work} AND {in_scope}
    AND ($only_author IS NULL OR s.author = (SELECT author FROM lotka.profiles WHERE id = $only_author))
),
scored AS MATERIALIZED ({metrics}),
peaks AS MATERIALIZED ({peaks}),
measured AS MATERIALIZED (
    SELECT *, {m_index} AS m_index, {c_score} AS c_score FROM scored WHERE publications >= $min_publications
),
figures AS NOT MATERIALIZED (SELECT measured.*, p.id, p.name FROM measured JOIN lotka.profiles p USING (author)),
population AS (SELECT count(*) AS authors FROM measured),
counted AS ({value_counts}),
ladder AS MATERIALIZED ({ranks})
