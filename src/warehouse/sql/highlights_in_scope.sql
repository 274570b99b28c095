-- One author at a time, so that a download works them out as it goes.
(
    SELECT page.*, own.* FROM page CROSS JOIN LATERAL (
        WITH work AS MATERIALIZED (
            SELECT * FROM ({work} AND s.author = page.author AND {in_scope}) own_work
        )
        SELECT articles, median_coauthors, top_journals, journal_publications,
               productive_years, productive_publications, productive_citations,
               influential_years, influential_publications, influential_citations,
               (SELECT count(*)::integer FROM ({ties}) ties) AS coauthors
        FROM ({highlights}) highlights
    ) own
)
