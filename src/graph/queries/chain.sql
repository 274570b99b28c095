-- The authors with these keys, in their order, each with the articles that link them to the next.
SELECT p.id, p.name, (
    SELECT json_agg(shared) FROM (
        SELECT a.id, a.title, a.year, a.citations, a.retracted IS TRUE AS retracted
        FROM ({work} AND s.author = step.author AND {in_scope}) work JOIN lotka.articles a ON a.key = work.article
        WHERE makes_links
          AND EXISTS (SELECT FROM lotka.authorships WHERE article = a.key AND author = ($keys::integer[])[step.place + 1])
    ) shared
) AS articles
FROM unnest($keys::integer[]) WITH ORDINALITY step (author, place) JOIN lotka.profiles p USING (author)
ORDER BY step.place
