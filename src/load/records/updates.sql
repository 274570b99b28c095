-- What this load says of the records that are stored otherwise.
CREATE TEMP TABLE updates AS
SELECT old.key AS record, s.id, s.file, s.line, s.serial, s.digest, s.body
FROM staged_records s JOIN lotka.records old USING (namespace, id) WHERE old.digest <> s.digest AND NOT $replace;

ANALYZE updates (record);
