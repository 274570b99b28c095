//! Creates and upgrades our schemas, and refuses a database that this Lotka cannot use.

use anyhow::{Result, anyhow, bail};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{Connection, PgConnection};

use super::address::Address;
use super::lock::Lock;
use super::pool::has_code;

pub const OLDEST_MAJOR: u32 = 15;

const HISTORY: &str = "lotka.migrations";
const NO_SUCH_TABLE: &str = "42P01";
const NOT_PERMITTED: &str = "42501";
const READ_ONLY: &str = "25006";

/// Opening a pack runs them too, in other schemas, so they name ours only as `lotka.` and `lotka_classic`.
pub fn migrations() -> Migrator {
    sqlx::migrate!()
}

/// Says whether a migration, now or earlier, has left something to rebuild. A warehouse that is up to date is only read.
pub async fn migrate(address: &Address) -> Result<bool> {
    // A failed migration keeps its lock until the connection closes, so this one is not pooled.
    let mut connection = address.connect().await?;
    check_server(&mut connection, address).await?;

    let mut migrator = migrations();
    migrator.dangerous_set_table_name(HISTORY);
    migrator.create_schema("lotka");
    let applied = count_applied(&mut connection, &migrator, address).await?;
    if applied < migrator.iter().count() {
        if applied > 0 {
            tracing::info!("upgrading the warehouse");
        }
        // An older Lotka's load would otherwise publish its work as if it had filled the new tables.
        Lock::Load.take(&mut connection).await?;
        migrator.run(&mut connection).await.map_err(|error| explain(error, address))?;
    }
    let is_due =
        sqlx::query_scalar("SELECT outdated OR rebuild_due FROM lotka.warehouse").fetch_one(&mut connection).await;
    connection.close().await?;
    match is_due {
        // A role that cannot read this is told so by whatever it asks next.
        Err(error) if has_code(&error, &[NOT_PERMITTED]) => Ok(false),
        is_due => Ok(is_due?),
    }
}

async fn check_server(connection: &mut PgConnection, address: &Address) -> Result<()> {
    let major = connection.server_version_num().unwrap_or(u32::MAX) / 10_000;
    if major < OLDEST_MAJOR {
        bail!("PostgreSQL at {address} is version {major}; Lotka needs {OLDEST_MAJOR} or later");
    }
    let encoding: String = sqlx::query_scalar("SHOW server_encoding").fetch_one(connection).await?;
    if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
        bail!("the database at {address} is encoded as {encoding}, which cannot hold every name; use a UTF8 one");
    }
    Ok(())
}

/// Fails unless every step that the warehouse has had is one of ours.
async fn count_applied(connection: &mut PgConnection, migrator: &Migrator, address: &Address) -> Result<usize> {
    let history = sqlx::query_as("SELECT version, checksum FROM lotka.migrations").fetch_all(connection).await;
    let applied: Vec<(i64, Vec<u8>)> = match history {
        Err(error) if has_code(&error, &[NO_SUCH_TABLE]) => Vec::new(),
        Err(error) if has_code(&error, &[NOT_PERMITTED]) => bail!(
            "this role cannot read the warehouse at {address}; it needs USAGE on the schema lotka and SELECT on its tables"
        ),
        history => history?,
    };
    for (version, checksum) in &applied {
        match migrator.iter().find(|step| step.version == *version) {
            None => return Err(explain(MigrateError::VersionMissing(*version), address)),
            Some(step) if *step.checksum != **checksum => {
                return Err(explain(MigrateError::VersionMismatch(*version), address));
            }
            Some(_) => {}
        }
    }
    Ok(applied.len())
}

fn explain(error: MigrateError, address: &Address) -> anyhow::Error {
    let failed = format!("cannot set up the schemas lotka and lotka_classic at {address}");
    match &error {
        MigrateError::VersionMissing(_) => {
            anyhow!("the warehouse at {address} was written by a newer Lotka; upgrade this one")
        }
        MigrateError::Execute(cause @ sqlx::Error::Database(refusal))
        | MigrateError::ExecuteMigration(cause @ sqlx::Error::Database(refusal), _)
            if has_code(cause, &[NOT_PERMITTED, READ_ONLY]) =>
        {
            anyhow!(
                "{failed}: {}; run this Lotka once on the primary as the role that loads, which needs CREATE on the database",
                refusal.message()
            )
        }
        _ => anyhow!("{failed}: {error}"),
    }
}
