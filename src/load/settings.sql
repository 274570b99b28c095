SET LOCAL temp_buffers = '256MB';
SET LOCAL work_mem = '128MB';
SET LOCAL maintenance_work_mem = '256MB';
-- Joins here are on keys, which need only rough statistics.
SET LOCAL default_statistics_target = 10;
