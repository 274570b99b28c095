-- Jobs get their numbers one at a time. Each is locked before anyone else can see it, until its connection closes.
SELECT pg_advisory_xact_lock($class, 0);
DELETE FROM lotka.jobs WHERE ended_at IS NOT NULL AND id <= (SELECT max(id) + 1 - $most_kept FROM lotka.jobs);
INSERT INTO lotka.jobs (id, kind, description, dry_run)
SELECT coalesce(max(id), 0) + 1, $kind, $description, $dry_run FROM lotka.jobs
RETURNING id, {job}::text AS job, pg_advisory_lock($class, id)
