//! The connection to Neo4j, and the graph questions in Cypher.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use neo4rs::{ConfigBuilder, Query, Row};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::questions::{Declined, GraphStore};
use crate::domain::Versioned;
use crate::domain::journal_or_category::JournalOrCategory;
use crate::network::ego::{EgoQuestion, Neighbourhood};
use crate::network::hub::{HubQuestion, Surroundings};
use crate::network::path::{Chain, PathQuestion};
use crate::network::{MAX_EDGES, MAX_NODES};

/// The driver's own limit on each read; every call also has a shorter one of ours.
const LONGEST_SILENCE: Duration = Duration::from_secs(3600);
/// Neo4j has no snapshots, so an answer counts only if the stamp is the same after it as before.
/// A rebuild ends at the version that it began with, and only its writer tells of it.
const READ_STAMP: &str = "MATCH (stamp:LotkaProjection) WITH [stamp.version, coalesce(stamp.writer, '')] AS before\n";
const RETURN_IF_UNCHANGED: &str = "MATCH (after:LotkaProjection) WHERE [after.version, coalesce(after.writer, '')] = before \
                                   RETURN before[0] AS version, found";
/// Cypher finds the first of equal paths by listing them all, and their number can grow as a power of their length.
const MAX_EQUAL_PATHS: i64 = 10_000;

#[derive(Clone)]
pub struct Neo4j {
    driver: neo4rs::Graph,
    /// For messages: the URI holds no password.
    pub(super) uri: String,
    /// For a request's question.
    deadline: Duration,
}

impl Neo4j {
    /// Connects on first use.
    pub fn new(uri: &str, database: Option<&str>, username: &str, password: &str) -> Result<Self> {
        if uri.contains('@') {
            bail!("give Neo4j's user and password in NEO4J_USERNAME and NEO4J_PASSWORD, not in its URI");
        }
        // The driver has no use for parameters, and one may be a password.
        let uri = uri.split(['?', '#', ';']).next().unwrap_or_default();
        // Under the neo4j schemes the driver keeps to this one host, but asks it to pass each query to the right one.
        let mut config =
            ConfigBuilder::new().uri(uri).user(username).password(password).connection_timeout(LONGEST_SILENCE);
        if let Some(database) = database {
            config = config.db(database);
        }
        let driver = config.build().and_then(neo4rs::Graph::connect);
        let driver = driver.context("cannot use that URI for Neo4j; give one such as bolt://localhost:7687")?;
        Ok(Self { driver, uri: uri.to_owned(), deadline: LONGEST_SILENCE })
    }

    pub fn answering_within(self, deadline: Duration) -> Self {
        Self { deadline, ..self }
    }

    /// Runs a query to its end, in a transaction of its own, under a limit that both sides keep.
    pub(super) async fn run(&self, query: Query, deadline: Duration) -> Result<Vec<Row>> {
        let running = async {
            let mut stream = self.driver.execute(query.extra("tx_timeout", deadline.as_millis() as i64)).await?;
            let mut rows = Vec::new();
            while let Some(row) = stream.next().await? {
                rows.push(row);
            }
            Ok(rows)
        };
        tokio::time::timeout(deadline, running).await.with_context(|| format!("no answer within {deadline:?}"))?
    }

    /// Asks a question that passes `before` on, and ends by defining `found`.
    async fn ask<T: DeserializeOwned>(
        &self,
        cypher: &str,
        bind: impl FnOnce(Query) -> Query,
    ) -> Result<Versioned<Option<T>>> {
        let query = Query::new(format!("{READ_STAMP}{cypher}{RETURN_IF_UNCHANGED}"));
        let query = query.param("max_nodes", MAX_NODES).param("max_edges", MAX_EDGES);
        let rows = self.run(bind(query), self.deadline).await?;
        Ok(match rows.first() {
            Some(row) => Versioned { version: row.get("version")?, value: row.get("found")? },
            None => Versioned { version: String::new(), value: None },
        })
    }
}

impl GraphStore for Neo4j {
    type Error = anyhow::Error;

    async fn neighbourhood(&self, question: &EgoQuestion) -> Result<Versioned<Option<Neighbourhood>>> {
        // Neo4j knows nothing of scopes.
        if !question.counts_everything() {
            bail!(Declined);
        }
        if let Some(most) = question.largest_uncut_ring() {
            let bind = |query: Query| query.param("ego", question.ego.as_str()).param("most", most);
            let ring = self.ask(include_str!("queries/ring.cypher"), bind).await?;
            if ring.value.is_some() {
                return Ok(ring);
            }
        }
        let bind = |query: Query| {
            query
                .param("ego", question.ego.as_str())
                .param("depth", question.depth)
                .param("min_weight", question.min_weight)
                .param("max_coauthors", question.max_coauthors())
                .param("include_articles", question.include_articles)
        };
        self.ask(include_str!("queries/neighbourhood.cypher"), bind).await
    }

    async fn surroundings(&self, question: &HubQuestion) -> Result<Versioned<Option<Surroundings>>> {
        if question.scope.limits_articles() {
            bail!(Declined);
        }
        let (label, filed) = match question.kind {
            JournalOrCategory::Journal => ("Journal", "PUBLISHED_IN"),
            JournalOrCategory::Category => ("Category", "BELONGS_TO"),
        };
        let cypher = include_str!("queries/surroundings.cypher").replace("{label}", label).replace("{filed}", filed);
        let bind = |query: Query| {
            query
                .param("ids", question.ids.clone())
                .param("min_citations", question.min_citations)
                .param("max_articles", question.max_articles)
                .param("include_authors", question.include_authors)
        };
        self.ask(&cypher, bind).await
    }

    async fn chain(&self, question: &PathQuestion) -> Result<Versioned<Option<Chain>>> {
        #[derive(Deserialize)]
        struct Best {
            paths: i64,
            chain: Chain,
        }
        // A pattern's length cannot be a parameter.
        let cypher = include_str!("queries/chain.cypher").replace("{max_hops}", &question.max_hops.to_string());
        let bind = |query: Query| {
            query
                .param("from", question.from.as_str())
                .param("to", question.to.as_str())
                .param("max_paths", MAX_EQUAL_PATHS)
        };
        let found = self.ask::<Best>(&cypher, bind).await?;
        if found.value.as_ref().is_some_and(|best| best.paths == MAX_EQUAL_PATHS) {
            bail!(Declined);
        }
        Ok(found.map(|best| best.map(|best| best.chain)))
    }
}
