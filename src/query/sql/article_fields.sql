-- What `Article` is read from, for each article `a` that the caller's WHERE admits.
SELECT a.key AS article_key, a.id, a.title, a.dois[1] AS doi, a.year, a.type, {citations} AS citations, a.categories, a.byline_ordered,
coalesce(a.stated_authors, a.listed_authors) AS byline_length,
(SELECT json_build_object('id', id, 'title', coalesce(title, id)) FROM lotka.journals WHERE id = a.journal) AS journal,
ARRAY(
    SELECT other.id FROM lotka.identifiers i JOIN lotka.articles other ON other.key = i.work
    WHERE i.scheme = 'doi' AND i.value = a.dois[1] AND i.work <> a.key ORDER BY other.id
) AS same_doi,
(
    SELECT coalesce(json_agg(
        json_build_object('id', p.id, 'name', p.name, 'organizations', {organizations_json}) ORDER BY owner.position, p.id
    ), '[]')
    FROM lotka.authorships owner JOIN lotka.profiles p ON p.author = owner.author
    WHERE owner.article = a.key
) AS authors,
(SELECT {organizations_json} FROM (SELECT d.addresses) owner) AS organizations,
ARRAY(SELECT scheme || ':' || value FROM lotka.identifiers WHERE work = a.key ORDER BY 1) AS identifiers,
{detail_columns}, {served_facts},
(SELECT coalesce(json_object_agg(id, name ORDER BY id), '{}') FROM lotka.categories WHERE id = ANY (a.categories) AND name IS NOT NULL) AS category_names,
ds.topic::json, ds.fair_score, coalesce(ds.extrapolated, false) AS fair_score_extrapolated, ds.d_index,
ds.parts::json AS d_index_parts, true AS in_collection,
(SELECT body::json ->> 'abstract' FROM lotka.record_bodies WHERE record = d.abstract_from) AS abstract
FROM lotka.articles a
LEFT JOIN lotka.article_details d ON d.article = a.key
LEFT JOIN lotka.datasets ds ON ds.article = a.key
