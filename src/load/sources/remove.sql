WITH gone AS (DELETE FROM lotka.sources WHERE id = $source RETURNING *),
parts AS (DELETE FROM lotka.source_parts WHERE source = $source RETURNING part),
others AS (SELECT * FROM lotka.sources WHERE id <> $source),
-- A classic table that names a record's article takes it over as it stands.
copied AS (
    SELECT EXISTS (
        SELECT FROM lotka.source_records JOIN lotka.records r ON r.key = record JOIN lotka.classic_originals o ON o.id = r.id
        WHERE source_records.source = $source
    ) AS was_copied
)
SELECT name, records, is_mirror, has_registry, (SELECT max(next_file) FROM lotka.sources) AS files,
       was_copied, was_copied OR EXISTS (SELECT FROM parts WHERE part <> 'links') AS has_tables,
       -- The citations that enrichment gives a dataset are links only while it is in the collection.
       links > 0 OR EXISTS (SELECT FROM lotka.dataset_uses WHERE kind = 'citation') AS has_links,
       has_registry AND NOT EXISTS (SELECT FROM others WHERE has_registry) AS is_last_registry,
       (world_digest = (SELECT world_digest FROM lotka.warehouse)) IS TRUE
           AND NOT EXISTS (SELECT FROM others WHERE world_digest = gone.world_digest) AS is_last_world,
       EXISTS (SELECT FROM lotka.decisions UNION ALL SELECT FROM lotka.teams UNION ALL SELECT FROM lotka.thesaurus) AS has_curation
FROM gone, copied
