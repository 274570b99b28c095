ANALYZE staged_{table} (id, file, line);
SELECT ARRAY(SELECT id FROM staged_{table} GROUP BY id HAVING count(*) > 1);
