-- Each id is followed through its merges, as far as the first author who has articles.
WITH RECURSIVE served AS NOT MATERIALIZED (
    SELECT key, id FROM lotka.authors WHERE EXISTS (SELECT FROM lotka.authorships WHERE author = key)
),
trail AS (
    SELECT asked, asked COLLATE "C" AS id FROM unnest($ids) asked
    UNION
    SELECT asked, target FROM trail JOIN lotka.redirects next ON next.kind = 'author' AND next.id = trail.id
    WHERE NOT EXISTS (SELECT FROM served WHERE id = trail.id)
)
SELECT asked, key AS author FROM trail JOIN served USING (id)
