UPDATE lotka.jobs SET stage = $stage, progress = $progress
WHERE id = $id AND ended_at IS NULL AND (stage, progress) IS DISTINCT FROM ($stage, $progress);
SELECT is_cancelled FROM lotka.jobs WHERE id = $id
