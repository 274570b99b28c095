-- The version of a record that was changed last stands, whichever dump was loaded first.
CREATE TEMP TABLE taken_registry AS
SELECT new.*, old.id IS NULL AS is_new, old.body IS DISTINCT FROM new.body AS is_changed
FROM (SELECT DISTINCT ON (id) * FROM staged_registry ORDER BY id, modified DESC, serial DESC) new
LEFT JOIN lotka.registry old USING (id)
WHERE (new.modified < old.modified) IS NOT TRUE;

INSERT INTO lotka.registry SELECT id, modified, body FROM taken_registry WHERE is_changed ORDER BY id
ON CONFLICT (id) DO UPDATE SET modified = excluded.modified, body = excluded.body;

CREATE TEMP TABLE new_registry_keys (LIKE lotka.registry_keys);

SELECT staged.file, count(*) FILTER (WHERE is_new) AS added, count(*) FILTER (WHERE is_changed AND NOT is_new) AS updated,
       count(*) FILTER (WHERE is_new IS NULL) AS superseded
FROM staged_registry staged LEFT JOIN taken_registry USING (serial) GROUP BY 1
