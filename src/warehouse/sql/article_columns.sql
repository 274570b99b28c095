-- What `Article` is read from, for an article `a`.
a.id, a.title, a.dois[1] AS doi, a.year, a.type, a.citations, a.journal, a.categories, a.byline_ordered,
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
) AS authors
