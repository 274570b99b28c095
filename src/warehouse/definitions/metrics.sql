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
       min(year) AS first_year
FROM (
    SELECT author, citations, year, greatest(byline_length, 1) AS sharers,
           row_number() OVER best_first AS place, sum(citations) OVER best_first AS citations_so_far
    FROM work
    WINDOW best_first AS (PARTITION BY author ORDER BY citations DESC ROWS UNBOUNDED PRECEDING)
) by_citations
GROUP BY author
