DROP TABLE to_match;
ANALYZE renamed (key);
UPDATE lotka.addresses old SET names = new.names FROM renamed new WHERE new.key = old.key;
INSERT INTO name_changes (key, addresses) SELECT unnest(former), -1 FROM renamed;

CREATE TEMP TABLE net_changes AS
SELECT DISTINCT ON (key) *, sum(addresses) OVER (PARTITION BY key) AS net FROM name_changes ORDER BY key, addresses DESC;
ANALYZE net_changes (key);

-- One that is left with no address stays until its organisation has been looked at.
UPDATE lotka.organization_names old SET addresses = old.addresses + net FROM net_changes new WHERE new.key = old.key AND net <> 0;
INSERT INTO lotka.organization_names
SELECT key, net, is_stated, id, spelling, name_key, country, unified, unified_key FROM net_changes new
WHERE NOT EXISTS (SELECT FROM lotka.organization_names WHERE key = new.key) ORDER BY key;

SELECT CASE WHEN count(*) <= $most THEN coalesce(array_agg(key), '{}') END
FROM (SELECT key FROM net_changes WHERE net <> 0 LIMIT $most + 1) changed
