-- Once every earlier job has ended or lost its server.
UPDATE lotka.jobs SET state = 'running'
WHERE id = $id AND state = 'queued' AND NOT is_cancelled AND NOT EXISTS (
    SELECT FROM lotka.jobs
    WHERE CASE WHEN id < $id AND ended_at IS NULL THEN NOT pg_try_advisory_xact_lock_shared($class, id) END
);
SELECT is_cancelled, state = 'running' AS has_begun FROM lotka.jobs WHERE id = $id
