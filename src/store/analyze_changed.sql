-- Analyzes each of our tables of which this transaction has written a tenth since it last did so.
DO $$
DECLARE changed record;
BEGIN
    FOR changed IN
        SELECT * FROM (
            SELECT oid::regclass AS name, 'lotka.analyzed_' || oid AS setting, reltuples,
                   pg_stat_get_xact_tuples_inserted(oid) + pg_stat_get_xact_tuples_updated(oid)
                       + pg_stat_get_xact_tuples_deleted(oid) AS written
            FROM pg_class WHERE relnamespace = 'lotka'::regnamespace AND relkind = 'r'
        ) tables
        WHERE written - coalesce(nullif(current_setting(setting, true), '')::bigint, 0) > greatest(reltuples / 10, 0)
    LOOP
        EXECUTE format('ANALYZE %s', changed.name);
        PERFORM set_config(changed.setting, changed.written::text, true);
    END LOOP;
END $$
