SELECT NULL::integer AS file, 0::bigint AS line, -o.key::bigint AS serial, o.id, ARRAY[json_strip_nulls(json_build_object(
    'source', 'classic',
    'identifiers', json_build_array('local', o.id) || ARRAY(SELECT json_build_array('doi', unnest(o.dois))),
    'title', o.title, 'year', o.year, 'kind', o.type, 'citations', o.reported_citations, 'categories', o.categories,
    'genre', o.genre, 'retracted', o.retracted, 'language', o.language, 'open_access', o.open_access,
    'container', o.container, 'stated_references', o.stated_references,
    'stated_authors', o.stated_authors, 'byline_is_unordered', NOT o.byline_ordered,
    'venue', json_build_object('classic_id', o.journal, 'title', (SELECT stated_title FROM lotka.journals WHERE id = o.journal)),
    'authors', ARRAY(
        SELECT json_build_object('classic_id', classic_id, 'name', json_build_object('family', family, 'given', given))
        -- Not a join: a bulk load forbids nested loops, and would then read every author for each article.
        FROM ({named_authors}) a WHERE key = ANY (o.authors)
        ORDER BY o.positions[array_position(o.authors, key)], classic_id
    )
))::text] AS bodies
FROM lotka.classic_originals o WHERE o.key = ANY ($articles)
