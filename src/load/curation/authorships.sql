SELECT a.id, a.dois[1] AS doi, position, family, given, orcid, source_ids, classic_id,
       ARRAY(SELECT scheme || ':' || value FROM lotka.identifiers WHERE work = a.key)
           || ARRAY(SELECT id FROM lotka.records WHERE article = a.key) || ('local:' || a.id) AS names
FROM ({named_authorships}) own JOIN lotka.articles a ON a.key = own.article
WHERE author = $author
ORDER BY a.id
