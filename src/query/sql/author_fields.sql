SELECT sort_value, sort_id, p.author AS author_key, p.id, p.name, {figure_columns}, $as_of AS as_of,
       p.hm_index, p.single_citations, p.first_citations, p.first_last_citations,
       p.coauthors, p.median_coauthors, p.articles, p.top_journals, p.journal_publications,
       ARRAY(
           SELECT (SELECT coalesce(title, id) FROM lotka.journals WHERE id = journal) FROM unnest(p.top_journals) journal
       ) AS journal_titles,
       p.productive_years, p.productive_publications, p.productive_citations,
       p.influential_years, p.influential_publications, p.influential_citations,
       p.organizations, p.organization_articles, p.organization_first_years, p.organization_last_years,
       ARRAY(
           SELECT (SELECT name FROM lotka.organizations WHERE id = own) FROM unnest(p.organizations) own
       ) AS organization_names,
       who.*,
       {rank_columns}
FROM page p, LATERAL ({identified}) who
