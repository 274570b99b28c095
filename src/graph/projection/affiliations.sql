SELECT json_build_object('id', n.id, 'affiliations', ARRAY(
    SELECT to_json(given) FROM unnest(organizations, organization_articles, organization_first_years, organization_last_years)
        given (id, articles, first_year, last_year)
)) AS row, coalesce(cardinality(organizations), 0) AS size
FROM lotka.profiles n
WHERE {wanted} AND (organizations IS NOT NULL OR $since IS NOT NULL)
