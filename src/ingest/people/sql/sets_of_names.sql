-- The places of each set of blocks, its known authors, and its decisions.
SELECT set, NULL::integer AS decision, article, place, position, author, family, given, orcid, source_ids, affiliations,
       classic_id, classic_author
FROM all_places JOIN block_sets USING (block)
UNION ALL
SELECT set, NULL, NULL, NULL, NULL, key, coalesce(last_name, id), concat_ws(' ', first_name, middle_name), orcid, NULL, NULL,
       id, CASE WHEN NOT resolved THEN key END
FROM lotka.authors JOIN block_sets USING (block)
UNION ALL
SELECT set, decision, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM decided_places JOIN block_sets USING (block) WHERE place = 0
ORDER BY set
