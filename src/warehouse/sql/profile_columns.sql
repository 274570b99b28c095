-- What `Author` is read from, for a profile `p`.
p.id, p.name, p.publications, p.citations, p.avg_citations, p.h_index, p.coauthors, p.median_coauthors, p.articles,
p.top_journals, p.journal_publications,
ARRAY(
    SELECT (SELECT coalesce(title, id) FROM lotka.journals WHERE id = journal) FROM unnest(p.top_journals) journal
) AS journal_titles,
p.productive_years, p.productive_publications, p.productive_citations,
p.influential_years, p.influential_publications, p.influential_citations,
(SELECT rank FROM lotka.ranks WHERE metric = 'publications' AND value = p.publications) AS publications_rank,
(SELECT rank FROM lotka.ranks WHERE metric = 'citations' AND value = p.citations) AS citations_rank,
(SELECT rank FROM lotka.ranks WHERE metric = 'avg_citations' AND value = p.avg_citations) AS avg_citations_rank,
(SELECT rank FROM lotka.ranks WHERE metric = 'h_index' AND value = p.h_index) AS h_index_rank
