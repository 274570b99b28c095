-- Mirrored tables are one source, whatever they now hold.
CREATE TEMP TABLE this_source AS
SELECT coalesce(same.id, last_source + 1) AS id, same.name, same.loaded_at, same.report, same.has_registry, latest.next_file AS start
FROM lotka.warehouse CROSS JOIN (SELECT coalesce(max(next_file), 0) AS next_file FROM lotka.sources) latest
LEFT JOIN (
    SELECT * FROM lotka.sources WHERE CASE WHEN $is_mirror THEN is_mirror ELSE fingerprint = $fingerprint END ORDER BY id LIMIT 1
) same ON true;

UPDATE lotka.warehouse SET last_source = this_source.id FROM this_source WHERE this_source.id > last_source;

DELETE FROM lotka.source_records WHERE $replace;
DELETE FROM lotka.source_parts p USING this_source t WHERE p.source = t.id OR $replace;
DELETE FROM lotka.sources s USING this_source t WHERE s.id = t.id OR $replace;

INSERT INTO lotka.sources (
    id, first_file, next_file, identified, records, links, is_mirror, has_registry, name, loaded_at, fingerprint, report,
    files, world_digest, classic_ids
)
SELECT id, start, start + $file_count, $identified, $records, $links, $is_mirror,
       -- A registry that has outlasted its own source is nobody's to take out.
       has_registry IS TRUE OR EXISTS (TABLE staged_registry) AND (
           NOT EXISTS (TABLE lotka.registry) OR EXISTS (SELECT FROM lotka.sources WHERE has_registry)
       ),
       coalesce($given_name, name, $name), coalesce(CASE WHEN NOT $is_mirror THEN loaded_at END, clock_timestamp()), $fingerprint,
       CASE WHEN NOT $is_mirror THEN report END, $files::json, $world_digest, ARRAY(SELECT id FROM staged_articles)
FROM this_source
RETURNING id, name
