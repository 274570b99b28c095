SELECT (SELECT count(*) FROM lotka.articles) AS articles,
       changes_ungrouped + (SELECT count(*) FROM rewritten) + (SELECT count(*) FROM stirred_nodes) AS changes
FROM lotka.warehouse
