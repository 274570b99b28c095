-- What each term of the c-score is divided by, from `scored`: everyone's metrics. It is null if nothing is cited, or
-- if there are shared bylines and the order of none is known.
SELECT CASE WHEN max(citations) > 0 AND (max(ordered_bylines) > 0 OR max(unordered_bylines) = 0) THEN ARRAY[
    nullif(ln(1 + max(citations)::float8), 0), nullif(ln(1 + max(h_index)::float8), 0), nullif(ln(1 + max(hm_index)), 0),
    nullif(ln(1 + max(single_citations)::float8), 0), nullif(ln(1 + max(first_citations)::float8), 0),
    nullif(ln(1 + max(first_last_citations)::float8), 0)
] END AS peak
FROM scored
