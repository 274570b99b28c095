-- One row for each work outside the collection that a link names.
SELECT work, id, substring(id FROM '^doi:(.*)') AS doi, year, NULL::text AS author, NULL::text AS source, NULL::text AS label
FROM (
    SELECT coalesce(t.work, n.key) AS work, min(name) AS id, min(year) AS year
    FROM lotka.nodes n LEFT JOIN lotka.attachments t ON t.node = n.key
    WHERE n.key < 0 AND coalesce(t.work, n.key) < 0 GROUP BY 1
) works
