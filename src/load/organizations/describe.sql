ANALYZE described (id, has_articles);

-- An ancestor that has names of its own was described in full when they last changed.
DELETE FROM described new USING lotka.organizations old
WHERE old.id = new.id AND old.has_articles AND NOT new.has_articles AND new.id NOT IN (SELECT unnest($gone));

WITH written AS (
    INSERT INTO lotka.organizations AS old SELECT * FROM described ORDER BY id
    ON CONFLICT (id) DO UPDATE
    SET (revision, has_articles, latitude, longitude, name, country, city, types, other_names, parents) = (
        excluded.revision, excluded.has_articles, excluded.latitude, excluded.longitude, excluded.name, excluded.country,
        excluded.city, excluded.types, excluded.other_names, excluded.parents
    )
    WHERE to_jsonb(old) - 'revision' <> to_jsonb(excluded) - 'revision'
    RETURNING id
)
SELECT id FROM written;

DELETE FROM lotka.organizations WHERE id IN (SELECT unnest($gone) COLLATE "C" EXCEPT SELECT id FROM described) RETURNING id;

-- Parents that no longer have a part with articles.
DELETE FROM lotka.organizations old WHERE $is_whole AND NOT has_articles AND NOT EXISTS (SELECT FROM described WHERE id = old.id)
RETURNING id;
WITH RECURSIVE ancestors AS (
    SELECT unnest(parents) AS id FROM lotka.organizations WHERE has_articles
    UNION SELECT unnest(parents) FROM ancestors JOIN lotka.organizations USING (id)
)
DELETE FROM lotka.organizations
WHERE EXISTS (SELECT FROM described WHERE id = ANY ($gone)) AND NOT has_articles AND id NOT IN (TABLE ancestors)
RETURNING id
