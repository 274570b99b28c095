-- A classic table's word on where an article comes from stands.
SELECT key, id, coalesce(classic_source, source) AS source, title, words::tsvector, dois, year, type, journal,
       categories, stated_authors, listed_authors, byline_ordered, reported_citations, {facts}, schemes, "values"
FROM fused_articles
LEFT JOIN (SELECT key, source AS classic_source FROM lotka.classic_originals) originals USING (key)
LEFT JOIN venue_journals USING (venue)
