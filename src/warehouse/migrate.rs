use anyhow::{Context, Result, bail};
use sqlx::Connection;
use sqlx::migrate::MigrateError;

use super::{Address, Lock};

const OLDEST_SERVER: u32 = 15;
const HISTORY: &str = "lotka.migrations";

/// Creates or upgrades our schemas. A warehouse that is up to date is only read.
pub async fn migrate(address: &Address) -> Result<()> {
    // A failed migration keeps its lock until the connection closes, so this one is not pooled.
    let mut connection = address.connect().await?;
    let major = connection.server_version_num().unwrap_or(u32::MAX) / 10_000;
    if major < OLDEST_SERVER {
        bail!("PostgreSQL at {address} is version {major}; Lotka needs {OLDEST_SERVER} or later");
    }
    let encoding: String = sqlx::query_scalar("SHOW server_encoding").fetch_one(&mut connection).await?;
    if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
        bail!("the database at {address} is encoded as {encoding}, which cannot hold every name; use a UTF8 one");
    }

    let mut migrator = sqlx::migrate!();
    migrator.dangerous_set_table_name(HISTORY);
    migrator.create_schema("lotka");
    let applied: Vec<(i64, Vec<u8>)> = sqlx::query_as("SELECT version, checksum FROM lotka.migrations ORDER BY 1")
        .fetch_all(&mut connection)
        .await
        .unwrap_or_default();
    let is_upgrade = !applied.is_empty();
    let current = applied.into_iter().eq(migrator.iter().map(|step| (step.version, step.checksum.to_vec())));
    if !current {
        if is_upgrade {
            tracing::info!("upgrading the warehouse; the next load of any file then derives what is new");
        }
        // An older Lotka's load would otherwise publish its work as if it had filled the new tables.
        sqlx::query("SELECT pg_advisory_lock($1)").bind(Lock::Load.key()).execute(&mut connection).await?;
        match migrator.run(&mut connection).await {
            Err(MigrateError::VersionMissing(_)) => {
                bail!("the warehouse at {address} was written by a newer Lotka; upgrade this one")
            }
            outcome => outcome.map_err(|error| anyhow::anyhow!("{error}")).with_context(|| {
                format!("cannot set up the schemas lotka and lotka_classic at {address}; the role needs CREATE there")
            })?,
        }
    }
    Ok(connection.close().await?)
}
