-- The tables that the packed warehouse mirrored are not in this database, so their rows are now ordinary data.
UPDATE lotka.sources SET is_mirror = false WHERE is_mirror;
UPDATE lotka.organizations SET revision = (SELECT revision + 1 FROM lotka.warehouse);
UPDATE lotka.warehouse SET rebuild_due = true, mirror_fingerprint = NULL, pack_digest = $digest;
