-- A job ends once. So one whose load has committed stays done, whatever its server has heard of that.
UPDATE lotka.jobs SET
    state = CASE WHEN is_cancelled THEN 'cancelled' WHEN $error IS NULL THEN 'done' ELSE 'failed' END,
    error = CASE WHEN NOT is_cancelled THEN $error END,
    report = CASE WHEN NOT is_cancelled THEN $report::json END,
    ended_at = clock_timestamp(), stage = NULL, progress = NULL
WHERE id = $id AND ended_at IS NULL;
SELECT state FROM lotka.jobs WHERE id = $id
