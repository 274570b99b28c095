-- For each sequence, a query for the statement that restarts it. Unlike `setval`, that is undone with the transaction.
SELECT format(
    'SELECT %L || (coalesce(max(%I), 0)::bigint + 1) FROM %s',
    format('ALTER SEQUENCE %s RESTART ', objid::regclass), attname, attrelid::regclass
)
FROM pg_depend
JOIN pg_sequence ON classid = 'pg_class'::regclass AND seqrelid = objid
JOIN pg_attribute ON refclassid = 'pg_class'::regclass AND attrelid = refobjid AND attnum = refobjsubid
JOIN pg_class ON pg_class.oid = attrelid
WHERE relnamespace = $schema::regnamespace AND relname::text = ANY ($tables)
