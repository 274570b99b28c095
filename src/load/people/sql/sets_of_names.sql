-- The recorded places of each set of blocks, its known authors, and its decisions.
-- An author comes with the places that classic tables give them: their articles, then positions, then holders.
SELECT set, NULL::integer AS decision, article, place, position, author, family, given, orcid, source_ids, affiliations,
       classic_id, classic_author, NULL::integer[] AS classic_places
FROM recorded_places JOIN block_sets USING (block)
UNION ALL
SELECT set, NULL, NULL, NULL, NULL, key, family, given, orcid, NULL, NULL, classic_id, CASE WHEN NOT resolved THEN key END, places
FROM named_authors JOIN block_sets USING (block)
LEFT JOIN (
    SELECT coalesce(stated, author) AS key, array_agg(article) || array_agg(position) || array_agg(author) AS places
    FROM lotka.authorships
    WHERE block IS NULL AND ({regroup_all} AND {split_namesakes}
                             OR coalesce(stated, author) IN (SELECT key FROM lotka.authors JOIN block_sets USING (block)))
    GROUP BY 1
) listed USING (key)
UNION ALL
SELECT set, decision, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM decided_places JOIN block_sets USING (block) WHERE place = 0
ORDER BY set
