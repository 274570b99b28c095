-- The lists of citing works, from each node that stands for one of the articles.
SELECT work::integer AS article, cited_by, self_citers FROM lotka.attachments JOIN lotka.nodes ON key = node
WHERE cited_by IS NOT NULL AND work >= 0 AND ($articles IS NULL OR work = ANY ($articles::bigint[]))
UNION ALL
SELECT key::integer, cited_by, self_citers FROM lotka.nodes
WHERE cited_by IS NOT NULL AND key >= 0 AND ($articles IS NULL OR key = ANY ($articles::bigint[]))
