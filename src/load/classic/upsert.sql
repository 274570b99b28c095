CREATE TEMP TABLE upserted (id text COLLATE "C");

WITH updated AS (
    UPDATE lotka.{table} old SET ({columns}) = ROW({new}) FROM staged_{table} new
    WHERE new.id = old.id AND ROW({old}) IS DISTINCT FROM ROW({new})
    RETURNING new.file, new.line, new.id
),
fresh AS NOT MATERIALIZED (SELECT * FROM staged_{table} new WHERE NOT EXISTS (SELECT FROM lotka.{table} old WHERE old.id = new.id)),
added AS (INSERT INTO lotka.{table} (id, {columns}) SELECT id, {columns} FROM fresh ORDER BY file, line),
outcome AS NOT MATERIALIZED (
    SELECT file, line, id, 'updated' AS what FROM updated
    UNION ALL
    SELECT file, line, id, CASE WHEN file IS NULL THEN 'undescribed {table}' ELSE 'added' END FROM fresh
),
noted AS (INSERT INTO upserted SELECT id FROM outcome WHERE $is_noted)
{tally}
