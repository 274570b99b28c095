SELECT author, year, count(*)::integer AS publications, sum(citations) AS citations,
       sum(citations)::float8 / count(*) AS avg_citations
FROM work WHERE year IS NOT NULL GROUP BY author, year
