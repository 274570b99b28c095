-- Most authors have the same figures as many others, so each set of figures is looked at once.
CREATE TEMP TABLE alike AS
SELECT publications, citations, avg_citations, h_index, g_index, i10_index, fractional_publications, s_index, hm_index,
       single_citations, first_citations, first_last_citations,
       least(ordered_bylines, 1) AS ordered_bylines, least(unordered_bylines, 1) AS unordered_bylines, count(*) AS authors
FROM lotka.profiles GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14;

UPDATE lotka.warehouse SET c_score_peaks = (WITH scored AS (TABLE alike) {peaks});

CREATE TEMP TABLE careers AS
SELECT h_index, first_year, count(*) AS authors FROM lotka.profiles WHERE first_year IS NOT NULL GROUP BY h_index, first_year;
DELETE FROM lotka.careers;
INSERT INTO lotka.careers TABLE careers;

DELETE FROM lotka.ranks;
WITH peaks AS MATERIALIZED (SELECT c_score_peaks AS peak FROM lotka.warehouse),
figures AS (SELECT *, {c_score} AS c_score FROM alike),
counted AS (
    ({value_counts})
    UNION ALL
    -- For the years that requests will default to. Any other's are worked out from the careers when asked for.
    SELECT 'm_index ' || as_of, {m_index}, sum(authors)
    FROM (SELECT *, extract(year FROM now() AT TIME ZONE 'UTC')::integer + generate_series(0, 1) AS as_of FROM careers) by_year
    GROUP BY 1, 2
)
INSERT INTO lotka.ranks (metric, value, rank, authors) {ranks};
