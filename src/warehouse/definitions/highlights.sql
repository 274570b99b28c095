-- Each author's bylines, top journal and two best years, from `work`.
-- The joins are FULL, which rules out nested loops however badly the planner guesses their sizes.
SELECT *
FROM (
    SELECT author,
           count(*)::integer AS articles,
           count(*) FILTER (WHERE NOT makes_links)::integer AS unlinked_articles,
           percentile_cont(0.5) WITHIN GROUP (ORDER BY byline_length - 1) AS median_coauthors
    FROM work GROUP BY author
) bylines
FULL JOIN (
    SELECT author,
           array_agg(journal ORDER BY citations DESC, journal) AS top_journals,
           max(publications) AS journal_publications
    FROM (SELECT *, max(publications) OVER (PARTITION BY author) AS most FROM ({by_journal}) j) journals
    WHERE publications = most
    GROUP BY author
) journals USING (author)
FULL JOIN (
    SELECT author,
           array_agg(year ORDER BY citations DESC, year) FILTER (WHERE productive) AS productive_years,
           max(publications) AS productive_publications,
           max(citations) FILTER (WHERE productive) AS productive_citations,
           array_agg(year ORDER BY publications DESC, year) FILTER (WHERE influential) AS influential_years,
           max(publications) FILTER (WHERE influential) AS influential_publications,
           max(citations) FILTER (WHERE influential) AS influential_citations
    FROM (
        SELECT *, publications = max(publications) OVER career AS productive,
               avg_citations = max(avg_citations) OVER career AS influential
        FROM ({by_year}) y
        WINDOW career AS (PARTITION BY author)
    ) years
    GROUP BY author
) years USING (author)
