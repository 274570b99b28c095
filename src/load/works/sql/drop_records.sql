-- With --replace, the records that the load does not hold go.
CREATE TEMP TABLE dropping AS
SELECT key FROM lotka.records r
WHERE {replace} AND namespace <> 'classic' AND NOT EXISTS (SELECT FROM written WHERE written.key = r.key);

{drop_records}
