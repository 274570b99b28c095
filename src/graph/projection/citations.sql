-- The articles that cite each one, in parts, since all of them may be more than a transaction can take.
SELECT json_build_object('id', n.id, 'citing', part.ids) AS row, part.size
FROM lotka.articles n JOIN lotka.link_counts ON article = n.key
CROSS JOIN LATERAL (
    SELECT json_agg(id) AS ids, count(*)::integer AS size
    FROM (
        SELECT (SELECT id FROM lotka.articles WHERE key = citer) AS id, row_number() OVER () AS number
        FROM (
            SELECT DISTINCT coalesce((SELECT work FROM lotka.attachments WHERE node = listed.node), node) AS citer
            FROM (
                SELECT unnest(cited_by) AS node FROM lotka.nodes
                WHERE key = ANY (n.key::bigint || ARRAY(SELECT node FROM lotka.attachments WHERE work = n.key))
            ) listed
        ) citers
        WHERE citer >= 0 AND citer <> n.key
    ) numbered
    GROUP BY number / 5000
) part
WHERE {wanted}
