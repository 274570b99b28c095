-- The recorded authorships of each set of blocks, its known authors, and its decisions.
-- An author comes with the authorships that classic tables give them: their articles, then positions, then holders.
SELECT set, NULL::integer AS decision, article, ordinal, position, author, family, given, orcid, source_ids, affiliations,
       addresses, emails, classic_id, classic_author, NULL::integer[] AS classic_authorships
FROM recorded_authorships JOIN block_sets USING (block) WHERE $blocks IS NULL OR block = ANY ($blocks)
UNION ALL
SELECT set, NULL, NULL, NULL, NULL, key, family, given, orcid, NULL, NULL, NULL, NULL, classic_id, CASE WHEN NOT resolved THEN key END, authorships
FROM ({named_authors}) a JOIN block_sets USING (block)
LEFT JOIN (
    SELECT coalesce(stated, author) AS key, array_agg(article) || array_agg(position) || array_agg(author) AS authorships
    FROM lotka.authorships WHERE {of_classic_authors} GROUP BY 1
) listed USING (key)
UNION ALL
SELECT set, decision, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM decided_authorships JOIN block_sets USING (block) WHERE ordinal = 0
ORDER BY set
