//! The one node that says whose the graph is, and in what state.
//!
//! - `warehouse` owns the graph.
//! - `version` is set only while the graph is whole.
//! - `base` is the last version that was whole, from which an interrupted update can start again.
//! - `goal` is the version that the last update set out to write.
//! - `writer` names that update. No other's writes take effect, so one that was killed, timed out or lost its lock in
//!   PostgreSQL cannot spoil the next with a batch that arrives late.

use std::time::Duration;

use anyhow::{Context, Result};
use neo4rs::{Query, query};

use crate::graph::neo4j::Neo4j;

const LOOK_DEADLINE: Duration = Duration::from_secs(15);
const WRITE_DEADLINE: Duration = Duration::from_secs(300);
/// Writing to the stamp first locks it, so that it cannot change between the check and the commit.
const LOCK: &str = "SET stamp.locked = true REMOVE stamp.locked WITH stamp";
const TAKEN: &str = "the graph was emptied or taken over while it was being written";

pub struct Stamp {
    pub version: Option<String>,
    pub(super) base: Option<String>,
    pub(super) goal: Option<String>,
    warehouse: Option<String>,
    writer: Option<String>,
    nodes: i64,
}

impl Stamp {
    pub async fn read(neo4j: &Neo4j) -> Result<Self> {
        let cypher = "MATCH (n) WITH count(n) AS nodes OPTIONAL MATCH (s:LotkaProjection) RETURN nodes, \
                      s.warehouse AS warehouse, s.version AS version, s.base AS base, s.goal AS goal, s.writer AS writer";
        let rows = neo4j.run(query(cypher), LOOK_DEADLINE).await;
        let rows = rows.with_context(|| format!("cannot reach Neo4j at {}", neo4j.uri))?;
        let row = rows.first().context("Neo4j gave no answer")?;
        Ok(Self {
            version: row.get("version")?,
            base: row.get("base")?,
            goal: row.get("goal")?,
            warehouse: row.get("warehouse")?,
            writer: row.get("writer")?,
            nodes: row.get("nodes")?,
        })
    }

    pub(super) fn is_foreign_to(&self, warehouse: &str) -> bool {
        self.nodes > 0 && self.warehouse.as_deref() != Some(warehouse)
    }
}

/// The right to write the graph, until another update takes it.
pub(super) struct Claim<'a> {
    neo4j: &'a Neo4j,
    writer: String,
    /// Whether the graph is still the one that was to be patched.
    pub keeps_base: bool,
}

impl<'a> Claim<'a> {
    /// Takes the graph out of service, and makes it ours if it is nobody's or is being replaced.
    pub async fn make(
        neo4j: &'a Neo4j,
        warehouse: &str,
        goal: &str,
        to_patch: Option<&Stamp>,
        replace: bool,
    ) -> Result<Self> {
        constrain(neo4j, "LotkaProjection").await?;
        let claim = Query::new(format!(
            "MERGE (stamp:LotkaProjection {{id: 'stamp'}}) {LOCK} \
             WHERE $replace OR coalesce(stamp.warehouse, $warehouse) = $warehouse \
             WITH stamp, CASE WHEN stamp.base = $base AND coalesce(stamp.writer, '') = $last_writer THEN $base END AS base \
             SET stamp.warehouse = $warehouse, stamp.version = null, stamp.base = base, stamp.goal = $goal, \
                 stamp.writer = randomUUID() \
             RETURN stamp.writer AS writer, base IS NOT NULL AS keeps_base"
        ));
        let claim = claim
            .param("warehouse", warehouse)
            .param("goal", goal)
            .param("replace", replace)
            .param("base", to_patch.and_then(|stamp| stamp.base.clone()))
            .param("last_writer", to_patch.and_then(|stamp| stamp.writer.as_deref()).unwrap_or_default());
        let row = neo4j.run(claim, WRITE_DEADLINE).await?.pop().context(TAKEN)?;
        Ok(Self { neo4j, writer: row.get("writer")?, keeps_base: row.get("keeps_base")? })
    }

    /// Runs a write in a transaction of its own, and counts the rows that it ends with.
    pub async fn write(&self, cypher: &str, bind: impl FnOnce(Query) -> Query) -> Result<i64> {
        let guarded = Query::new(format!(
            "MATCH (stamp:LotkaProjection) {LOCK} WHERE stamp.writer = $writer \
             CALL (stamp) {{ {cypher} RETURN count(*) AS count }} RETURN count"
        ));
        let rows = self.neo4j.run(bind(guarded.param("writer", &*self.writer)), WRITE_DEADLINE).await?;
        Ok(rows.first().context(TAKEN)?.get("count")?)
    }

    pub async fn constrain(&self, label: &str) -> Result<()> {
        constrain(self.neo4j, label).await
    }

    /// Puts the graph back in service.
    pub async fn finish(self) -> Result<()> {
        self.write("SET stamp.version = stamp.goal, stamp.base = stamp.goal", |query| query).await.map(drop)
    }
}

/// Makes the ids under a label unique.
async fn constrain(neo4j: &Neo4j, label: &str) -> Result<()> {
    // The classic pipeline may have left a plain index here, beside which Neo4j refuses a constraint.
    let in_the_way = query(
        "SHOW RANGE INDEXES YIELD name, labelsOrTypes, properties, owningConstraint \
         WHERE labelsOrTypes = [$label] AND properties = ['id'] AND owningConstraint IS NULL RETURN name",
    );
    for index in neo4j.run(in_the_way.param("label", label), WRITE_DEADLINE).await? {
        neo4j.run(query("DROP INDEX $name").param("name", index.get::<String>("name")?), WRITE_DEADLINE).await?;
    }
    let constraint = format!("CREATE CONSTRAINT IF NOT EXISTS FOR (n:{label}) REQUIRE n.id IS UNIQUE");
    neo4j.run(Query::new(constraint), WRITE_DEADLINE).await.map(drop)
}
