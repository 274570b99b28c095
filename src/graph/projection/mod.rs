//! Copies the warehouse into Neo4j.

mod parts;
mod stamp;
mod writer;

use anyhow::Context;
use indicatif::ProgressBar;
use sqlx::{Connection, Executor, PgConnection};

use super::neo4j::Neo4j;
use crate::store::{Address, Lock, is_standby};
use stamp::Claim;
pub(super) use stamp::Stamp;
use writer::Writer;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum SyncMode {
    /// Sends what has changed, if anything.
    CatchUp,
    Rebuild,
    /// Rebuilds, first deleting everything in the graph, whoever wrote it.
    Replace,
}

#[derive(Debug, thiserror::Error)]
pub enum SyncError {
    #[error(
        "Neo4j holds a graph that this warehouse did not write, so it is left alone and PostgreSQL answers; \
         `lotka graph sync --replace-graph` deletes that graph and writes ours"
    )]
    Foreign,
    /// It shares no lock with the primary, and may be behind the graph.
    #[error("the graph is never written from a standby; give the URL of the primary")]
    Standby,
    #[error(transparent)]
    Failed(#[from] anyhow::Error),
}

#[derive(Debug)]
pub struct Synced {
    pub version: String,
    /// Nodes and relationships; none if the graph was current.
    pub written: u64,
}

/// Calls `on_start` if there is something to write.
pub async fn sync(
    warehouse: &Address,
    neo4j: &Neo4j,
    mode: SyncMode,
    progress: &ProgressBar,
    on_start: impl FnOnce(),
) -> Result<Synced, SyncError> {
    let mut postgres = warehouse.connect().await?;
    let (id, version, standby) = begin_snapshot(&mut postgres, progress).await.context("cannot read the warehouse")?;
    let stamp = Stamp::read(neo4j).await?;
    let outcome = if stamp.is_foreign_to(&id) && mode != SyncMode::Replace {
        Err(SyncError::Foreign)
    } else if mode == SyncMode::CatchUp && stamp.version.as_ref() == Some(&version) {
        Ok(0)
    } else if standby {
        Err(SyncError::Standby)
    } else {
        on_start();
        let update = async {
            let since = if mode == SyncMode::CatchUp { patchable_since(&mut postgres, &stamp).await? } else { None };
            let replace = mode == SyncMode::Replace;
            let claim = Claim::make(neo4j, &id, &version, since.and(Some(&stamp)), replace).await?;
            let since = since.filter(|_| claim.keeps_base);
            Writer::new(claim, &mut postgres, progress).write(since, replace).await
        };
        Ok(update.await.context("cannot update the graph in Neo4j")?)
    };
    postgres.close().await.ok();
    outcome.map(|written| Synced { version, written })
}

/// Waits for any other process's update, then fixes the version of the data that this one will copy.
/// Gives the warehouse's id, that version, and whether this is a standby.
async fn begin_snapshot(postgres: &mut PgConnection, progress: &ProgressBar) -> sqlx::Result<(String, String, bool)> {
    let standby = is_standby(postgres).await?;
    progress.set_message("waiting for another update of the graph");
    Lock::Projection.take(postgres).await?;
    progress.set_message("reading the graph's state");
    postgres.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    let (id, version) = sqlx::query_as("SELECT id, data_version FROM lotka.warehouse").fetch_one(postgres).await?;
    Ok((id, version, standby))
}

/// The revision whose later changes cover all that the graph may lack, or hold in excess.
/// There is none if the graph has had any part of a version that a restore has since undone.
async fn patchable_since(postgres: &mut PgConnection, stamp: &Stamp) -> sqlx::Result<Option<i32>> {
    let sql = "SELECT r.revision FROM lotka.revisions r, lotka.warehouse w \
               WHERE r.data_version = $1 AND r.revision >= w.changes_since \
                 AND EXISTS (SELECT FROM lotka.revisions WHERE data_version = coalesce($2, $1))";
    sqlx::query_scalar(sql).bind(&stamp.base).bind(&stamp.goal).fetch_optional(postgres).await
}
