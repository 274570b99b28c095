SELECT figures.*, coalesce(keys, '{}') AS coauthor_keys, coalesce(weights, '{}') AS coauthor_weights,
       (SELECT count(*)::integer FROM counted WHERE NOT makes_links) AS unlinked_articles
FROM (SELECT array_agg(coauthor) AS keys, array_agg(weight) AS weights FROM ({ties_of}) tie) arrays, (
    SELECT count(*)::integer AS publications, coalesce(sum(citations), 0) AS citations,
           count(*) FILTER (WHERE citations >= place)::integer AS h_index
    FROM (SELECT citations, row_number() OVER (ORDER BY citations DESC) AS place FROM in_scope WHERE author = one.author) cited
) figures
