-- Tables and views with the classic names, other than our own views, in the order of the search path.
-- The schema lotka counts: none of our tables has such a name, and a role named lotka creates its tables there.
-- A cell is cut at $2 characters, which is enough to show that it is past the limit.
SELECT n.nspname::text AS schema, lower(c.relname)::text AS name,
       n.nspname = ANY (current_schemas(false)) AS on_search_path,
       format('%I.%I', n.nspname, c.relname) AS relation,
       array_agg(a.attname::text ORDER BY a.attnum) AS columns,
       format('ARRAY[%s]', string_agg(format('left(%I::text, %s) COLLATE "C"', a.attname, $2::integer), ', ' ORDER BY a.attnum)) AS cells
FROM pg_class c
JOIN pg_namespace n ON n.oid = c.relnamespace
JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
WHERE lower(c.relname) = ANY ($1::text[])
  AND c.relkind IN ('r', 'p', 'v', 'm', 'f') AND c.relpersistence <> 't'
  AND n.nspname <> 'lotka_classic'
GROUP BY n.nspname, c.relname
ORDER BY array_position(current_schemas(false), n.nspname), n.nspname, c.relname
