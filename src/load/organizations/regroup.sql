ANALYZE regrouped;
UPDATE lotka.organization_names n SET organization = new.organization FROM regrouped new WHERE new.key = n.key;
DELETE FROM lotka.organization_names WHERE key = ANY ($left);

DELETE FROM lotka.redirects WHERE kind = 'organization' AND id IN (SELECT organization FROM regrouped);
INSERT INTO lotka.redirects SELECT 'organization', id, heir FROM unnest($gone, $heirs) gone (id, heir) WHERE heir IS NOT NULL
ON CONFLICT (kind, id) DO UPDATE SET target = excluded.target;

-- The stored addresses whose organisations may now be others, and then their articles.
CREATE TEMP TABLE moved AS
SELECT key FROM renamed WHERE $is_noted
UNION SELECT a.key FROM (SELECT key, unnest(names) AS name FROM lotka.addresses) a JOIN regrouped r ON r.key = name
      WHERE $is_noted AND $is_bulk AND NOT is_new
UNION SELECT a.key FROM regrouped r, LATERAL (SELECT key FROM lotka.addresses WHERE names @> ARRAY[r.key] OFFSET 0) a
      WHERE $is_noted AND NOT $is_bulk AND NOT is_new;
ANALYZE moved;

WITH size AS (SELECT count(*) > 20000 AS is_large FROM moved)
SELECT ARRAY(
    SELECT article FROM (SELECT article, unnest(addresses) AS key FROM lotka.article_details) d JOIN moved USING (key)
    WHERE (SELECT is_large FROM size)
    UNION SELECT article FROM moved, LATERAL (SELECT article FROM lotka.article_details WHERE addresses @> ARRAY[key] OFFSET 0) d
    WHERE NOT (SELECT is_large FROM size)
)
