SELECT json_build_object(
    'properties', json_build_object(
        'id', id, 'title', title, 'doi', dois[1], 'year', year, 'type', type, 'retracted', retracted IS TRUE, 'n_cites', citations,
        'n_authors', coalesce(stated_authors, listed_authors), 'n_listed', listed_authors,
        'makes_links', listed_authors <= (SELECT max_linking_byline FROM lotka.warehouse)
    ),
    'journal', journal,
    'categories', categories,
    'authors', ARRAY(
        SELECT json_build_array(p.id, s.position)
        FROM lotka.authorships s JOIN lotka.profiles p USING (author) WHERE s.article = n.key
    )
) AS row, 1 + num_nonnulls(journal) + cardinality(categories) + listed_authors AS size
FROM lotka.articles n
WHERE {wanted}
