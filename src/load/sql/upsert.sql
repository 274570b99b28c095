WITH updated AS (
    UPDATE lotka.{table} old SET ({columns}) = ROW({new_columns})
    FROM {incoming} new
    WHERE new.id = old.id AND ROW({old_columns}) IS DISTINCT FROM ROW({new_columns})
    RETURNING new.file, new.line, new.id
),
fresh AS NOT MATERIALIZED (SELECT * FROM {incoming} new WHERE NOT EXISTS (SELECT FROM lotka.{table} old WHERE old.id = new.id)),
added AS (INSERT INTO lotka.{table} (id, {columns}) SELECT id, {columns} FROM fresh ORDER BY {order}),
outcome AS NOT MATERIALIZED (
    SELECT file, line, id, 'updated' AS what FROM updated
    UNION ALL
    SELECT file, line, id, CASE WHEN file IS NULL THEN 'undescribed {table}' ELSE 'added' END FROM fresh
),
noted AS (INSERT INTO changed SELECT '{kind}', id FROM outcome WHERE NOT {first_load})
{tally}
