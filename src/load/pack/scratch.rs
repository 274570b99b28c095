//! A pack's tables in a schema of their own, which lasts only within the load's transaction.
//!
//! The schema is made by the migrations that the packed warehouse had had. Once the rows are in, the later ones upgrade
//! them, as they would have upgraded that warehouse.

use std::io::Read;
use std::ops::RangeInclusive;
use std::pin::pin;

use anyhow::{Context, Error, Result, anyhow, ensure};
use bytes::Bytes;
use futures_util::SinkExt;
use indicatif::ProgressBar;
use tokio::task::spawn_blocking;
use tokio_postgres::Transaction;

use super::tables::{Table, WAREHOUSE};
use crate::sources::formats::SourceFile;
use crate::sources::formats::pack::{DAMAGED, Pack, PackedTable, shown};
use crate::store::migrations;
use crate::store::script::sql;

const SCHEMA: &str = "lotka_pack";
const CLASSIC_SCHEMA: &str = "lotka_pack_classic";
const CHUNK_BYTES: u64 = 1 << 18;
const TEMPORARY_TABLES: &str =
    "SELECT oid::regclass::text FROM pg_class WHERE relnamespace = pg_my_temp_schema() AND relkind = 'r'";
/// The classes of SQLSTATE for a bad value, a broken constraint, a column named twice or none, and a value too large.
const BAD_DATA: [&str; 5] = ["22", "23", "42701", "42601", "54"];

/// Gives the tables, as today's migrations leave them.
pub async fn fill(tx: &Transaction<'_>, pack: &Pack, progress: &ProgressBar) -> Result<Vec<Table>> {
    let migration = pack.manifest.version.migration;
    ensure!(migration > 0, "{DAMAGED}: it names no migration");
    tx.batch_execute(&format!("CREATE SCHEMA {SCHEMA}")).await?;
    migrate(tx, 1..=migration).await?;

    let tables = Table::all(tx, SCHEMA).await?;
    tx.batch_execute(&format!("DELETE FROM {SCHEMA}.{WAREHOUSE}")).await?;
    progress.set_length(pack.files.iter().map(|file| file.length).sum());
    for (packed, file) in pack.manifest.tables.iter().zip(&pack.files) {
        let table = find(&tables, packed)?;
        let rows = copy_in(tx, &table, file, progress).await.map_err(|error| explain(error, &table.name))?;
        ensure!(rows == packed.rows, "{DAMAGED}: {} has {rows} rows, and should have {}", table.name, packed.rows);
    }
    // A migration takes a warehouse with no revision for an empty one.
    let described = tx.execute(&format!("UPDATE {SCHEMA}.{WAREHOUSE} SET revision = 1"), &[]).await?;
    ensure!(described == 1, "{DAMAGED}: it lacks the rows of {WAREHOUSE}");

    if migrations().iter().any(|step| step.version > migration) {
        progress.set_message("upgrading the pack");
        restart_sequences(tx, SCHEMA, &tables).await?;
        tx.batch_execute(&tables.iter().map(|table| format!("ANALYZE {};", table.path())).collect::<Vec<_>>().concat())
            .await?;
        migrate(tx, migration + 1..=i64::MAX).await?;
    }
    Table::all(tx, SCHEMA).await
}

/// Puts their rows in place of the warehouse's. Nothing is truncated, so servers go on reading the old rows meanwhile.
pub async fn move_into_warehouse(tx: &Transaction<'_>, tables: &[Table]) -> Result<()> {
    for table in tables {
        let (from, to) = (table.path(), table.path_in("lotka"));
        let statements = match table.packed().map(|packed| packed.column_list()) {
            Some(columns) if table.name == WAREHOUSE => {
                format!("UPDATE {to} SET ({columns}) = (SELECT {columns} FROM {from})")
            }
            Some(columns) => format!(
                "DELETE FROM {to}; INSERT INTO {to} ({columns}) OVERRIDING SYSTEM VALUE SELECT {columns} FROM {from}"
            ),
            None => format!("DELETE FROM {to}"),
        };
        // A unique index that the first load built is one that the scratch schema lacks.
        tx.batch_execute(&statements).await.map_err(|error| explain(error.into(), &table.name))?;
    }
    restart_sequences(tx, "lotka", tables).await?;
    Ok(tx.batch_execute(&format!("DROP SCHEMA {CLASSIC_SCHEMA}, {SCHEMA} CASCADE")).await?)
}

async fn migrate(tx: &Transaction<'_>, versions: RangeInclusive<i64>) -> Result<()> {
    let of_the_load: Vec<String> = sql(TEMPORARY_TABLES).column(tx).await?;
    for step in migrations().iter().filter(|step| versions.contains(&step.version)) {
        let text = step.sql.as_str().replace("lotka_classic", CLASSIC_SCHEMA).replace("lotka.", &format!("{SCHEMA}."));
        tx.batch_execute(&text).await?;
        // A migration counts on a commit to drop these.
        let temporary: Vec<String> = sql(TEMPORARY_TABLES).column(tx).await?;
        for table in temporary.iter().filter(|table| !of_the_load.contains(table)) {
            tx.batch_execute(&format!("DROP TABLE {table}")).await?;
        }
    }
    Ok(())
}

/// The pack's names are only compared with the catalogue's, and go no further.
fn find(tables: &[Table], packed: &PackedTable) -> Result<Table> {
    let table = tables.iter().find(|table| table.name == packed.name);
    let table = table.with_context(|| format!("{DAMAGED}: Lotka has no table {}", shown(&packed.name)))?;
    table.select(&packed.columns).map_err(|column| anyhow!("{DAMAGED}: {} has no column {}", table.name, shown(column)))
}

/// Gives the number of rows.
async fn copy_in(tx: &Transaction<'_>, table: &Table, file: &SourceFile, progress: &ProgressBar) -> Result<u64> {
    let mut sink = pin!(tx.copy_in(&format!("COPY {} ({}) FROM STDIN", table.path(), table.column_list())).await?);
    let mut text = file.bytes(progress)?;
    loop {
        let read = move || {
            let mut chunk = Vec::new();
            text.by_ref().take(CHUNK_BYTES).read_to_end(&mut chunk).map(|_| (text, chunk))
        };
        let chunk;
        (text, chunk) = spawn_blocking(read).await??;
        if chunk.is_empty() {
            return Ok(sink.finish().await?);
        }
        sink.send(Bytes::from(chunk)).await?;
    }
}

/// A full disk or a lost connection is no fault of the pack's.
pub fn explain(error: Error, table: &str) -> Error {
    let reason = match error.downcast_ref::<tokio_postgres::Error>().map(tokio_postgres::Error::as_db_error) {
        None => error.to_string(),
        Some(Some(refusal)) if BAD_DATA.iter().any(|class| refusal.code().code().starts_with(class)) => {
            refusal.message().to_owned()
        }
        Some(_) => return error,
    };
    anyhow!("{DAMAGED}: {table}: {}", shown(&reason))
}

async fn restart_sequences(tx: &Transaction<'_>, schema: &'static str, tables: &[Table]) -> Result<()> {
    let names: Vec<&str> = tables.iter().map(|table| table.name.as_str()).collect();
    let queries: Vec<String> =
        sql(include_str!("sequences.sql")).bind("schema", schema).bind("tables", names).column(tx).await?;
    for query in queries {
        let restart: String = tx.query_one(&query, &[]).await?.get(0);
        tx.batch_execute(&restart).await?;
    }
    Ok(())
}
