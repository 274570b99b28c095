SELECT json_build_object(
    'id', n.id, 'name', n.name, 'last_name', a.last_name, 'first_name', a.first_name, 'middle_name', a.middle_name,
    'gender', coalesce(a.gender, a.inferred_gender),
    'gender_inferred', CASE WHEN a.gender IS NULL AND a.inferred_gender IS NOT NULL THEN true END,
    'total_pubs', n.publications, 'total_cites', n.citations, 'avg_cites', n.avg_citations,
    'med_coauthors', n.median_coauthors, 'n_unique_coauthors', n.coauthors, 'hindex', n.h_index,
    'unlinked_articles', n.unlinked_articles, 'degree', cardinality(n.coauthor_keys),
    'organization_id', n.organizations[1], 'organization_name', (SELECT name FROM lotka.organizations WHERE id = n.organizations[1])
) AS row, 1 AS size
FROM lotka.profiles n JOIN lotka.authors a ON a.key = n.author
WHERE {wanted}
