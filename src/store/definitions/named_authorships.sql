-- Each authorship with the name that its source gives. For a classic table that is its author's, or else their id.
SELECT s.article, s.position, s.author, s.block, s.family, s.given, s.orcid, s.source_ids, s.affiliations, s.addresses,
       s.classic_id, a.key AS classic_author
FROM lotka.authorships s LEFT JOIN lotka.authors a ON a.id = s.classic_id
WHERE s.block IS NOT NULL
UNION ALL
SELECT s.article, s.position, s.author, a.block, a.family, a.given, NULL, NULL, NULL, NULL, a.classic_id, a.key
FROM lotka.authorships s JOIN ({named_authors}) a ON a.key = coalesce(s.stated, s.author)
WHERE s.block IS NULL
