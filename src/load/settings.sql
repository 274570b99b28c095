-- It cannot be changed on a pooler's connection that has used a temporary table, and only bears on speed.
DO 'BEGIN SET LOCAL temp_buffers = ''256MB''; EXCEPTION WHEN invalid_parameter_value THEN END';
SET LOCAL work_mem = '128MB';
SET LOCAL maintenance_work_mem = '256MB';
-- Joins here are on keys, which need only rough statistics.
SET LOCAL default_statistics_target = 10;
