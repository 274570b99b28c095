-- A row for each of the authors, in their order. The first also has the titles of the journals.
SELECT p.id, p.name, who.*, CASE WHEN place = 1 THEN ARRAY(
    SELECT (SELECT coalesce(title, id) FROM lotka.journals WHERE id = journal) FROM unnest($journals) journal
) END AS titles
FROM unnest($authors) WITH ORDINALITY asked (author, place),
LATERAL (SELECT author, id, name FROM lotka.profiles WHERE author = asked.author OFFSET 0) p,
LATERAL ({identified}) who
ORDER BY place
