SELECT json_build_object(
    'properties', json_build_object(
        'id', id, 'title', title, 'doi', dois[1], 'year', year, 'type', type, 'retracted', retracted IS TRUE, 'n_cites', citations,
        'n_authors', coalesce(stated_authors, listed_authors), 'n_listed', listed_authors,
        'makes_links', listed_authors <= (SELECT max_linking_byline FROM lotka.warehouse)
    ),
    'journal', journal,
    'categories', categories,
    'organizations', organizations,
    'authors', ARRAY(
        SELECT json_build_array(p.id, s.position)
        FROM lotka.authorships s JOIN lotka.profiles p USING (author) WHERE s.article = n.key
    )
) AS row, 1 + num_nonnulls(journal) + cardinality(categories) + cardinality(organizations) + listed_authors AS size
FROM lotka.articles n LEFT JOIN lotka.article_details owner ON owner.article = n.key,
LATERAL (SELECT ARRAY(SELECT id FROM ({organizations_at}) found) AS organizations OFFSET 0) credited
WHERE {wanted}
