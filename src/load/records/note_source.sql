-- A source that is loaded again may have records from before, which an older reader gave other ids.
DELETE FROM lotka.source_records v USING staged_records s JOIN lotka.records r USING (namespace, id)
WHERE v.source = $source AND v.record = r.key AND $last_before > 0;

INSERT INTO lotka.source_records
SELECT $source, r.key, CASE WHEN said.digest <> r.digest THEN said.body END
FROM staged_records s JOIN lotka.records r USING (namespace, id) LEFT JOIN updates said ON said.record = r.key;
