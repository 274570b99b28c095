INSERT INTO former_authorships SELECT * FROM lotka.authorships WHERE article = ANY ($outgoing);
ANALYZE former_authorships (article, author, block);

INSERT INTO inherited
SELECT DISTINCT ON (1, 2, 3) heir.article, f.block, f.number::integer, f.author
FROM (SELECT *, row_number() OVER (PARTITION BY article, block ORDER BY position, author) AS number FROM former_authorships) f
JOIN unnest($formers, $heirs) heir (former, article) ON heir.former = f.article
WHERE f.block IS NOT NULL
ORDER BY 1, 2, 3, f.author;
