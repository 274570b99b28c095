SELECT article, author, position, block, family, given, orcid, source_ids, classic_id, affiliations, countries, stated,
       addresses, emails
FROM mentions JOIN assigned USING (article, ordinal) JOIN person_keys USING (person)
UNION ALL
TABLE moved_authorships
