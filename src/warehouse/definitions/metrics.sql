-- The figures that authors are ranked by, from `work`.
SELECT author,
       count(*)::integer AS publications,
       sum(citations) AS citations,
       sum(citations)::float8 / count(*) AS avg_citations,
       count(*) FILTER (WHERE citations >= place)::integer AS h_index,
       count(*) FILTER (WHERE citations_so_far >= place * place)::integer AS g_index,
       count(*) FILTER (WHERE citations >= 10)::integer AS i10_index,
       -- The sum of 1/authors. The whole part is summed as integers, in units of 2^-30, which leaves rounding errors
       -- far below a float's last digit: so equal sums tie, in whatever order their terms come.
       (sum(1073741824 / sharers) + sum((1073741824 % sharers)::float8 / sharers)) / 1073741824
           AS fractional_publications,
       min(year) AS first_year,
       -- Three thirds must come to 1, and equal sums must tie.
       coalesce(round(1e12::float8 * max(shares_so_far) FILTER (WHERE shares_so_far <= citations + 1e-9::float8)) / 1e12::float8, 0) AS hm_index,
       coalesce(sum(citations) FILTER (WHERE last_position = 1), 0) AS single_citations,
       coalesce(sum(citations) FILTER (WHERE last_position = 1 OR position = 1), 0) AS first_citations,
       coalesce(sum(citations) FILTER (WHERE last_position = 1 OR position = 1 OR position = last_position), 0) AS first_last_citations,
       count(position) FILTER (WHERE last_position > 1)::integer AS ordered_bylines,
       count(*) FILTER (WHERE last_position > 1 AND position IS NULL)::integer AS unordered_bylines,
       sum(d_index::numeric)::float8 AS s_index
FROM (
    SELECT author, citations, year, position, last_position, d_index, greatest(byline_length, 1) AS sharers,
           sum(1::float8 / greatest(byline_length, 1)) OVER best_first AS shares_so_far,
           row_number() OVER best_first AS place, sum(citations) OVER best_first AS citations_so_far
    FROM work
    WINDOW best_first AS (PARTITION BY author ORDER BY citations DESC, byline_length ROWS UNBOUNDED PRECEDING)
) by_citations
GROUP BY author
