-- The places of each set of blocks, in an order that does not depend on when each was loaded, then its known authors.
SELECT set, serial, article, author, family, given, p.orcid, source_ids, classic_id, a.key AS given_author,
       NULL::boolean AS is_given, place, first_record
FROM pool p JOIN block_sets USING (block)
JOIN (
    SELECT article, min(id) AS first_record FROM lotka.records WHERE article IN (SELECT article FROM pool) GROUP BY article
) records USING (article)
LEFT JOIN lotka.authors a ON a.id = p.classic_id
UNION ALL
SELECT set, NULL, NULL, a.key, last_name, concat_ws(' ', first_name, middle_name), orcid, NULL, id, NULL, NOT resolved,
       NULL, NULL
FROM lotka.authors a JOIN author_blocks b ON b.author = a.key JOIN block_sets USING (block)
ORDER BY set, first_record, place, classic_id
