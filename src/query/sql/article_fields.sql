-- What `Article` is read from, for an article `a` with what details `d` and dataset's figures `ds` it has.
a.id, a.title, a.dois[1] AS doi, a.year, a.type, {citations} AS citations, a.journal, a.categories, a.byline_ordered,
coalesce(a.stated_authors, a.listed_authors) AS byline_length,
(SELECT coalesce(title, id) FROM lotka.journals WHERE id = a.journal) AS journal_title,
ARRAY(
    SELECT other.id FROM lotka.identifiers i JOIN lotka.articles other ON other.key = i.work
    WHERE i.scheme = 'doi' AND i.value = a.dois[1] AND i.work <> a.key ORDER BY other.id
) AS same_doi,
(
    SELECT coalesce(json_agg(json_build_object('id', p.id, 'name', p.name) ORDER BY s.position, p.id), '[]')
    FROM lotka.authorships s JOIN lotka.profiles p ON p.author = s.author
    WHERE s.article = a.key
) AS authors,
ARRAY(SELECT scheme || ':' || value FROM lotka.identifiers WHERE work = a.key ORDER BY 1) AS identifiers,
coalesce(d.citation_counts, json_strip_nulls(json_build_object('classic', a.reported_citations))) AS citation_counts,
coalesce(d.year_is_derived, false) AS year_derived, coalesce(d.groups, '[]') AS groups,
coalesce(d.keywords, '{}') AS keywords, coalesce(d.index_terms, '{}') AS index_terms,
coalesce(d.countries, '{}') AS countries, coalesce(d.reference_count, 0) AS reference_count,
d.publisher, coalesce(d.institutions, '{}') AS institutions,
ds.topic::json, ds.fair_score, coalesce(ds.extrapolated, false) AS extrapolated, ds.d_index, ds.parts::json,
(SELECT body::json ->> 'abstract' FROM lotka.record_bodies WHERE record = d.abstract_from) AS abstract
