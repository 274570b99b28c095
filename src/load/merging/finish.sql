-- With --replace, a category of the classic tables may have gone that other sources still use.
INSERT INTO lotka.categories (id, superdomain, subdomain, resolved)
SELECT id, split_part(id, '.', 1), substring(id FROM '\.(.+)'), true
FROM (
    SELECT unnest(categories) AS id FROM fused_articles
    UNION SELECT unnest(categories) FROM lotka.articles JOIN lotka.article_details ON article = key WHERE $replace
) used
ON CONFLICT DO NOTHING;

-- One that is not in capitals is best, whichever was loaded first.
UPDATE lotka.categories old SET found_name = new.name
FROM (
    SELECT DISTINCT ON (id) * FROM unnest($named::text[], $names::text[]) named (id, name) ORDER BY id, name COLLATE "C" DESC
) new
WHERE new.id = old.id AND new.name COLLATE "C" > coalesce(found_name, '');

INSERT INTO lotka.redirects SELECT 'article', id, heir_id FROM outgoing WHERE heir_id <> id
ON CONFLICT (kind, id) DO UPDATE SET target = excluded.target;
