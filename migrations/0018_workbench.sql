-- The changes that were asked of a server's workbench. An unfinished one is alive while its advisory lock is held.
CREATE TABLE lotka.jobs (
    id           integer PRIMARY KEY,
    kind         text    NOT NULL,
    description  text    NOT NULL,
    dry_run      boolean NOT NULL,
    state        text    NOT NULL DEFAULT 'queued' CHECK (state IN ('queued', 'running', 'done', 'failed', 'cancelled')),
    -- Someone has asked for it to stop. Its own server then ends it.
    is_cancelled boolean NOT NULL DEFAULT false,
    stage        text,
    progress     float8,
    created_at   timestamptz NOT NULL DEFAULT now(),
    ended_at     timestamptz,
    error        text,
    report       json
);

-- Whether a server on loopback has the workbench unasked. Null leaves that to the first one that finds the warehouse empty.
ALTER TABLE lotka.warehouse ADD workbench boolean;

-- Only a warehouse that this very connection has just created is new. A pooler's connection may be an old one.
DO $$ BEGIN
    -- A pack is opened in a schema that has no history of migrations.
    IF to_regclass('lotka.migrations') IS NOT NULL THEN
        UPDATE lotka.warehouse SET workbench = false
        WHERE revision > 0 OR NOT EXISTS (
            SELECT FROM lotka.migrations, pg_stat_activity
            WHERE version = 1 AND pid = pg_backend_pid()
              AND installed_on BETWEEN greatest(backend_start, now() - interval '5 minutes') AND now()
        );
    END IF;
END $$;
