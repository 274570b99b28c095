//! Copies the warehouse into Neo4j.
//!
//! One node, the stamp, names the warehouse that owns the graph. Its `version` is set only while the graph is
//! whole. Its `base` is the last version that was whole, from which an interrupted update can start again.

mod parts;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::TryStreamExt;
use indicatif::ProgressBar;
use neo4rs::{BoltType, Query, query};
use serde_json::Value;
use sqlx::types::Json;
use sqlx::{Connection, Executor, PgConnection, Row};

use super::Neo4j;
use crate::warehouse::statement::Statement;
use crate::warehouse::{Address, Lock};
use parts::{KINDS, PARTS};

const LOOK_DEADLINE: Duration = Duration::from_secs(15);
const BATCH_DEADLINE: Duration = Duration::from_secs(300);
/// In nodes and relationships. All of Neo4j's open transactions must fit in its heap.
const BATCH_SIZE: i32 = 10_000;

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
    #[error(transparent)]
    Failed(#[from] anyhow::Error),
}

#[derive(Debug)]
pub struct Synced {
    pub version: String,
    /// Nodes and relationships; none if the graph was current.
    pub written: u64,
}

pub(super) struct Stamp {
    pub warehouse: Option<String>,
    pub version: Option<String>,
    base: Option<String>,
    nodes: i64,
}

impl Stamp {
    pub async fn read(neo4j: &Neo4j) -> Result<Self> {
        let cypher = "MATCH (n) WITH count(n) AS nodes OPTIONAL MATCH (s:LotkaProjection) \
                      RETURN nodes, s.warehouse AS warehouse, s.version AS version, s.base AS base";
        let rows = neo4j.run(query(cypher), LOOK_DEADLINE).await;
        let rows = rows.with_context(|| format!("cannot reach Neo4j at {}", neo4j.uri))?;
        let row = rows.first().context("Neo4j gave no answer")?;
        Ok(Self {
            warehouse: row.get("warehouse")?,
            version: row.get("version")?,
            base: row.get("base")?,
            nodes: row.get("nodes")?,
        })
    }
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
    let (id, version) = begin_snapshot(&mut postgres, progress).await.context("cannot read the warehouse")?;
    let stamp = Stamp::read(neo4j).await?;
    let ours = stamp.warehouse.as_ref() == Some(&id);
    if !ours && stamp.nodes > 0 && mode != SyncMode::Replace {
        return Err(SyncError::Foreign);
    }
    let mut writer = Writer { neo4j, postgres, warehouse: id, progress, written: 0 };
    if mode != SyncMode::CatchUp || stamp.version.as_ref() != Some(&version) {
        on_start();
        let base = stamp.base.filter(|_| ours && mode == SyncMode::CatchUp);
        writer.write(base, &version, mode).await.context("cannot update the graph in Neo4j")?;
    }
    writer.postgres.close().await.ok();
    Ok(Synced { version, written: writer.written })
}

/// Waits for any other process's update, then fixes the version of the data that this one will copy.
async fn begin_snapshot(postgres: &mut PgConnection, progress: &ProgressBar) -> sqlx::Result<(String, String)> {
    progress.set_message("waiting for another update of the graph");
    sqlx::query("SELECT pg_advisory_lock($1)").bind(Lock::Projection.key()).execute(&mut *postgres).await?;
    progress.set_message("reading the graph's state");
    postgres.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    sqlx::query_as("SELECT id, data_version FROM lotka.warehouse").fetch_one(postgres).await
}

struct Writer<'a> {
    neo4j: &'a Neo4j,
    postgres: PgConnection,
    warehouse: String,
    progress: &'a ProgressBar,
    written: u64,
}

impl Writer<'_> {
    async fn write(&mut self, base: Option<String>, version: &str, mode: SyncMode) -> Result<()> {
        let since: Option<i32> = sqlx::query_scalar(
            "SELECT r.revision FROM lotka.revisions r, lotka.warehouse w \
             WHERE r.data_version = $1 AND r.revision >= w.changes_since",
        )
        .bind(&base)
        .fetch_optional(&mut self.postgres)
        .await?;

        self.claim(base.filter(|_| since.is_some()), mode).await?;
        if since.is_none() {
            self.clear(mode).await?;
        }
        for part in PARTS.iter().filter(|part| since.is_some() || !part.only_when_patching) {
            self.progress.set_message(format!("writing {} to Neo4j", part.name));
            let rows = Statement::new(part.sql).fill("wanted", if since.is_some() { parts::CHANGED } else { "true" });
            self.send(rows.bind("since", since).bind("kind", part.kind), part.cypher).await?;
        }
        let finish = owned("SET stamp.version = $version, stamp.base = $version", &self.warehouse);
        run_owned(self.neo4j, finish.param("version", version)).await.map(drop)
    }

    /// Takes the graph out of service, and makes it ours if it is nobody's or is being replaced.
    async fn claim(&self, base: Option<String>, mode: SyncMode) -> Result<()> {
        self.constrain("LotkaProjection").await?;
        let claim = query(
            "MERGE (stamp:LotkaProjection {id: 'stamp'}) \
             WITH stamp WHERE $replace OR coalesce(stamp.warehouse, $warehouse) = $warehouse \
             SET stamp.warehouse = $warehouse, stamp.version = null, stamp.base = $base RETURN 0 AS count",
        );
        let claim =
            claim.param("warehouse", &*self.warehouse).param("base", base).param("replace", mode == SyncMode::Replace);
        run_owned(self.neo4j, claim).await.map(drop)
    }

    /// Nodes that users added to our graph under other labels stay, unless it is being replaced.
    async fn clear(&self, mode: SyncMode) -> Result<()> {
        self.progress.set_message("clearing the graph");
        let labels: &[&str] = if mode == SyncMode::Replace { &["!LotkaProjection"] } else { &KINDS };
        for label in labels {
            // Relationships go first, as one node may have more of them than fit in a transaction.
            for pattern in [format!("(:{label})-[doomed]->()"), format!("(doomed:{label})")] {
                let delete = format!("MATCH {pattern} WITH doomed LIMIT {BATCH_SIZE} DETACH DELETE doomed");
                while run_owned(self.neo4j, owned(&delete, &self.warehouse)).await? == i64::from(BATCH_SIZE) {}
            }
        }
        for label in KINDS {
            self.constrain(label).await?;
        }
        Ok(())
    }

    async fn constrain(&self, label: &str) -> Result<()> {
        // The classic pipeline may have left a plain index here, beside which Neo4j refuses a constraint.
        let in_the_way = query(
            "SHOW RANGE INDEXES YIELD name, labelsOrTypes, properties, owningConstraint \
             WHERE labelsOrTypes = [$label] AND properties = ['id'] AND owningConstraint IS NULL RETURN name",
        );
        for index in self.neo4j.run(in_the_way.param("label", label), BATCH_DEADLINE).await? {
            self.neo4j
                .run(query("DROP INDEX $name").param("name", index.get::<String>("name")?), BATCH_DEADLINE)
                .await?;
        }
        let constraint = format!("CREATE CONSTRAINT IF NOT EXISTS FOR (n:{label}) REQUIRE n.id IS UNIQUE");
        self.neo4j.run(Query::new(constraint), BATCH_DEADLINE).await.map(drop)
    }

    async fn send(&mut self, rows: Statement, cypher: &str) -> Result<()> {
        let cypher = format!("UNWIND $rows AS row CALL (row) {{ {cypher} }}");
        let mut rows = rows.into_query().fetch(&mut self.postgres);
        let (mut batch, mut size) = (Vec::new(), 0);
        loop {
            let row = rows.try_next().await?;
            if let Some(row) = &row {
                batch.push(BoltType::try_from(row.try_get::<Json<Value>, _>("row")?.0)?);
                size += row.try_get::<i32, _>("size")?;
            }
            if size.max(batch.len() as i32) >= BATCH_SIZE || (row.is_none() && !batch.is_empty()) {
                run_owned(self.neo4j, owned(&cypher, &self.warehouse).param("rows", std::mem::take(&mut batch)))
                    .await?;
                self.written += std::mem::take(&mut size) as u64;
                self.progress.set_position(self.written);
            }
            if row.is_none() {
                return Ok(());
            }
        }
    }
}

/// A write that does nothing, and returns no row, once another warehouse has taken the graph.
fn owned(cypher: &str, warehouse: &str) -> Query {
    let guard = "MATCH (stamp:LotkaProjection {warehouse: $warehouse})";
    Query::new(format!("{guard} CALL (stamp) {{ {cypher} RETURN count(*) AS count }} RETURN count"))
        .param("warehouse", warehouse)
}

async fn run_owned(neo4j: &Neo4j, query: Query) -> Result<i64> {
    let rows = neo4j.run(query, BATCH_DEADLINE).await?;
    ensure!(!rows.is_empty(), "the graph was emptied or taken over while it was being written");
    Ok(rows[0].get("count")?)
}
