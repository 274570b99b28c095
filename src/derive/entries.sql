-- What a columns::Entry is read from, for each article `a` that the caller's WHERE admits.
SELECT a.key, a.year, a.citations, coalesce(linked.links, 0), coalesce(linked.self_cited, 0),
       a.stated_authors, a.listed_authors, dataset.d_index, a.source IN ('synthetic', 'demo'),
       coalesce(byline.authors, '{}'), CASE WHEN a.byline_ordered THEN byline.positions END, byline.own,
       d.addresses, byline.addresses, a.reported_citations IS NOT NULL, a.dois[1], a.id,
       -- Not EXISTS, for which the planner might hash all identifiers.
       (SELECT true FROM lotka.identifiers WHERE work = a.key AND scheme = 'openalex' LIMIT 1) IS NOT NULL, {values}
FROM lotka.articles a
LEFT JOIN lotka.article_details d ON d.article = a.key
LEFT JOIN lotka.link_counts linked ON linked.article = a.key
LEFT JOIN lotka.datasets dataset ON dataset.article = a.key
CROSS JOIN LATERAL (
    SELECT array_agg(author) AS authors, array_agg(position) AS positions,
           array_agg((SELECT own FROM lotka.self_citations WHERE article = a.key AND author = s.author))
               FILTER (WHERE linked.self_cited > 0) AS own,
           {of_each_author}
    FROM lotka.authorships s WHERE s.article = a.key
) byline
