-- A row for each of the authors, in their order, or else one of nulls.
SELECT data_version, named.*
FROM lotka.warehouse LEFT JOIN (
    SELECT place, p.id, p.name, who.*
    FROM unnest($authors) WITH ORDINALITY asked (author, place),
    LATERAL (SELECT author, id, name, lumping_risk FROM lotka.profiles WHERE author = asked.author OFFSET 0) p,
    LATERAL ({identified}) who
) named ON true
ORDER BY place
