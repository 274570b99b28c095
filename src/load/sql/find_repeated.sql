ANALYZE {staged} (id, file, line);
CREATE TEMP TABLE repeated AS SELECT id FROM {staged} GROUP BY id HAVING count(*) > 1;
ANALYZE repeated;
