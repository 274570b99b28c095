-- The places of each set of blocks, in an order that does not depend on when each was loaded, then its known authors.
SELECT set, serial, article, author, family, given, p.orcid, source_ids, classic_id, a.key AS given_author,
       NULL::boolean AS is_given, place
FROM pool p JOIN block_sets USING (block) LEFT JOIN lotka.authors a ON a.id = p.classic_id
UNION ALL
SELECT set, NULL, NULL, a.key, last_name, concat_ws(' ', first_name, middle_name), orcid, NULL, id, NULL, NOT resolved, NULL
FROM lotka.authors a JOIN author_blocks b ON b.author = a.key JOIN block_sets USING (block)
ORDER BY set, place, orcid, source_ids, family, given, article, author
