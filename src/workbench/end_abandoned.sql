-- A load that is committing holds its job's row, so this waits for it, and then finds that the job has ended.
UPDATE lotka.jobs SET
    state = CASE WHEN is_cancelled THEN 'cancelled' ELSE 'failed' END,
    error = CASE WHEN NOT is_cancelled THEN $error END,
    ended_at = now(), stage = NULL, progress = NULL
WHERE CASE WHEN ended_at IS NULL THEN pg_try_advisory_xact_lock_shared($class, id) END
