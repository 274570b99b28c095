SELECT author, journal, count(*)::integer AS publications, sum(citations) AS citations
FROM work WHERE journal IS NOT NULL GROUP BY author, journal
