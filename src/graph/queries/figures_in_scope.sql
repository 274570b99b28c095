WITH work AS (SELECT * FROM in_scope WHERE author = one.author)
SELECT coalesce(publications, 0) AS publications, coalesce(citations, 0) AS citations, coalesce(h_index, 0) AS h_index,
       coalesce(keys, '{}') AS coauthor_keys, coalesce(weights, '{}') AS coauthor_weights,
       (SELECT count(*)::integer FROM counted WHERE NOT makes_links) AS unlinked_articles
FROM (SELECT array_agg(coauthor) AS keys, array_agg(weight) AS weights FROM ({ties_of}) tie) arrays
LEFT JOIN ({metrics}) metrics ON true
