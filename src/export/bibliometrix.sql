SELECT a.id, a.source, a.title, a.dois[1] AS doi, a.year, a.type, a.citations, coalesce(j.title, j.id) AS journal, {served_facts},
       ARRAY(SELECT name FROM lotka.categories WHERE id = ANY (a.categories) AND id LIKE 'wos.%' AND name IS NOT NULL ORDER BY id) AS wos_categories,
       ARRAY(SELECT id FROM lotka.categories WHERE id = ANY (a.categories) AND NOT (id LIKE 'wos.%' AND name IS NOT NULL) ORDER BY id) AS other_categories,
       coalesce(byline.families, '{}') AS families, coalesce(byline.givens, '{}') AS givens,
       ARRAY(SELECT body FROM lotka.records r JOIN lotka.record_bodies ON record = r.key WHERE r.article = a.key) AS bodies
FROM lotka.articles a
LEFT JOIN lotka.article_details d ON d.article = a.key
LEFT JOIN lotka.journals j ON j.id = a.journal
CROSS JOIN LATERAL (
    -- As on this byline, or else as the classic author table has it.
    SELECT array_agg(coalesce(s.family, p.last_name, p.id COLLATE "default") ORDER BY s.position, p.id) AS families,
           array_agg(coalesce(s.given, concat_ws(' ', p.first_name, p.middle_name)) ORDER BY s.position, p.id) AS givens
    FROM lotka.authorships s JOIN lotka.authors p ON p.key = s.author
    WHERE s.article = a.key
) byline
ORDER BY a.id
