//! Sends the parts of the graph from PostgreSQL to Neo4j, a batch at a time.

use anyhow::Result;
use futures_util::TryStreamExt;
use indicatif::ProgressBar;
use neo4rs::BoltType;
use serde_json::Value;
use sqlx::types::Json;
use sqlx::{PgConnection, Row};

use super::parts::{KINDS, parts};
use super::stamp::Claim;
use crate::store::statement::Statement;

/// In nodes and relationships. All of Neo4j's open transactions must fit in its heap.
const BATCH_SIZE: i32 = 10_000;

pub(super) struct Writer<'a> {
    claim: Claim<'a>,
    postgres: &'a mut PgConnection,
    progress: &'a ProgressBar,
    written: u64,
}

impl<'a> Writer<'a> {
    pub fn new(claim: Claim<'a>, postgres: &'a mut PgConnection, progress: &'a ProgressBar) -> Self {
        Self { claim, postgres, progress, written: 0 }
    }

    /// Writes what changed after the revision `since`, or else everything. Counts nodes and relationships.
    pub async fn write(mut self, since: Option<i32>, replace: bool) -> Result<u64> {
        if since.is_none() {
            self.clear(replace).await?;
        }
        for part in parts(since.is_some()) {
            self.progress.set_message(format!("writing {} to Neo4j", part.name));
            let rows = Statement::new(part.sql).bind("since", since).bind("kind", part.kind);
            self.send(rows, part.cypher).await?;
        }
        self.claim.finish().await?;
        Ok(self.written)
    }

    /// Nodes that users added to our graph under other labels stay, unless it is being replaced.
    async fn clear(&self, replace: bool) -> Result<()> {
        self.progress.set_message("clearing the graph");
        let labels: &[&str] = if replace { &["!LotkaProjection"] } else { &KINDS };
        for label in labels {
            // Relationships go first, as one node may have more of them than fit in a transaction.
            for pattern in [format!("(:{label})-[doomed]->()"), format!("(doomed:{label})")] {
                let delete = format!("MATCH {pattern} WITH doomed LIMIT {BATCH_SIZE} DETACH DELETE doomed");
                while self.claim.write(&delete, |query| query).await? == i64::from(BATCH_SIZE) {}
            }
        }
        for label in KINDS {
            self.claim.constrain(label).await?;
        }
        Ok(())
    }

    async fn send(&mut self, rows: Statement, cypher: &str) -> Result<()> {
        let cypher = format!("UNWIND $rows AS row CALL (row) {{ {cypher} }}");
        let mut rows = rows.into_query().fetch(&mut *self.postgres);
        let (mut batch, mut size) = (Vec::new(), 0);
        loop {
            let row = rows.try_next().await?;
            if let Some(row) = &row {
                batch.push(BoltType::try_from(row.try_get::<Json<Value>, _>("row")?.0)?);
                size += row.try_get::<i32, _>("size")?;
            }
            if size.max(batch.len() as i32) >= BATCH_SIZE || (row.is_none() && !batch.is_empty()) {
                self.claim.write(&cypher, |query| query.param("rows", std::mem::take(&mut batch))).await?;
                self.written += std::mem::take(&mut size) as u64;
                self.progress.set_position(self.written);
            }
            if row.is_none() {
                return Ok(());
            }
        }
    }
}
