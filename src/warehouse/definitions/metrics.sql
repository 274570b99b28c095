-- The figures that authors are ranked by, from `work`.
SELECT author,
       count(*)::integer AS publications,
       sum(citations) AS citations,
       sum(citations)::float8 / count(*) AS avg_citations,
       count(*) FILTER (WHERE citations >= place)::integer AS h_index
FROM (
    SELECT author, citations, row_number() OVER (PARTITION BY author ORDER BY citations DESC) AS place FROM work
) by_citations
GROUP BY author
