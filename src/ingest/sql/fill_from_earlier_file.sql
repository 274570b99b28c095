-- A column that one file lacks comes from an earlier file of the same load.
UPDATE {staged} s SET {column} = earlier.{column}, absent = array_remove(s.absent, '{column}')
FROM (
    SELECT DISTINCT ON (id) id, {column} FROM {staged}
    WHERE ('{column}' = ANY (absent)) IS NOT TRUE AND EXISTS (SELECT FROM {staged} WHERE '{column}' = ANY (absent))
    ORDER BY id, file DESC, line DESC
) earlier
WHERE earlier.id = s.id AND '{column}' = ANY (s.absent);
