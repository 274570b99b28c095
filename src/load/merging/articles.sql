-- A classic table's word on where an article comes from stands.
SELECT f.key, f.id, coalesce(o.source, f.source) AS source, f.title, f.words::tsvector, f.dois, f.year, f.type, v.journal,
       f.categories, f.stated_authors, f.listed_authors, f.byline_ordered, f.reported_citations, schemes, "values"
FROM fused_articles f LEFT JOIN lotka.classic_originals o USING (key) LEFT JOIN venue_journals v USING (venue)
