-- A column that one file lacks comes from an earlier file of the same load.
UPDATE staged_{table} s SET {column} = earlier.{column}, absent = array_remove(s.absent, '{column}')
FROM (
    SELECT DISTINCT ON (id) id, {column} FROM staged_{table}
    WHERE id = ANY ($repeated) AND ('{column}' = ANY (absent)) IS NOT TRUE
    ORDER BY id, file DESC, line DESC
) earlier
WHERE earlier.id = s.id AND '{column}' = ANY (s.absent);
