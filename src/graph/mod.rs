//! Graph questions. Neo4j answers when it is configured, up and current; otherwise PostgreSQL does.

mod follower;
mod neo4j;
mod postgres;
mod projection;

use std::sync::Arc;

pub use follower::{Follower, ProjectionState};
pub use neo4j::Neo4j;
pub use projection::{SyncError, SyncMode, Synced, sync};

use crate::model::Seen;
use crate::network::Network;
use crate::network::ego::{EgoQuestion, Neighbourhood};
use crate::warehouse::Reader;

/// Both stores find the same things, so the bodies built from them are identical.
trait GraphStore {
    type Error;

    /// `None` if the ego is unknown.
    async fn neighbourhood(&self, question: &EgoQuestion) -> Result<Seen<Option<Neighbourhood>>, Self::Error>;
}

#[derive(Debug, Clone, Copy)]
pub enum Store {
    Neo4j,
    Postgres,
}

impl Store {
    pub fn name(self) -> &'static str {
        match self {
            Self::Neo4j => "neo4j",
            Self::Postgres => "postgres",
        }
    }
}

#[derive(Clone)]
pub struct Graph {
    pub postgres: Reader,
    pub follower: Option<Arc<Follower>>,
}

impl Graph {
    pub async fn ego_network(&self, question: &EgoQuestion) -> sqlx::Result<(Store, Seen<Option<Network>>)> {
        let (store, found) = match self.ask_neo4j(|neo4j| neo4j.neighbourhood(question)).await {
            Some(found) => (Store::Neo4j, found),
            None => (Store::Postgres, self.postgres.neighbourhood(question).await?),
        };
        Ok((store, found.map(|found| found.map(|neighbourhood| neighbourhood.into_network(question)))))
    }

    /// Neo4j's answer, unless it fails or is of any version but the current one.
    async fn ask_neo4j<'a, T, F>(&'a self, ask: impl FnOnce(&'a Neo4j) -> F) -> Option<Seen<T>>
    where
        F: Future<Output = anyhow::Result<Seen<T>>>,
    {
        let follower = self.follower.as_ref()?;
        let (neo4j, version) = follower.if_current()?;
        match ask(neo4j).await {
            Ok(answer) if answer.version == *version => return Some(answer),
            Ok(_) => {}
            Err(error) => tracing::warn!("answering from PostgreSQL, as Neo4j failed: {error:#}"),
        }
        follower.doubt();
        None
    }
}
