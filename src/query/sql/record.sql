-- The id, article and body of the record `wanted.record`. An article of the classic tables alone is its own.
SELECT jsonb_build_array(coalesce(r.id, a.id), a.id, coalesce(
    (SELECT body FROM lotka.record_bodies WHERE record = r.key),
    json_strip_nulls(json_build_object(
        'source', 'classic', 'identifiers', ARRAY(SELECT json_build_array('doi', unnest(a.dois))),
        'title', a.title, 'year', a.year, 'citations', a.reported_citations,
        'venue', json_build_object('title', (SELECT coalesce(title, id) FROM lotka.journals WHERE id = a.journal)),
        'authors', ARRAY(
            SELECT json_build_object('name', json_build_object('family', family, 'given', given))
            FROM ({named_authorships}) s WHERE s.article = a.key ORDER BY position, classic_id
        )
    ))::text
))
FROM lotka.articles a LEFT JOIN lotka.records r ON r.key = wanted.record WHERE a.key = wanted.article
