//! Graph questions. Neo4j answers when it is configured, up and current; otherwise PostgreSQL does.

mod follower;
mod neo4j;
mod path_search;
mod postgres;
mod projection;
mod questions;

use std::sync::Arc;

pub use follower::{Follower, ProjectionState};
pub use neo4j::Neo4j;
pub use projection::{SyncError, SyncMode, Synced, sync};
use questions::{Declined, GraphStore};

use crate::domain::Versioned;
use crate::network::ego::{EgoQuestion, Neighbourhood};
use crate::network::hub::{HubQuestion, Surroundings};
use crate::network::path::{Chain, PathQuestion};
use crate::query::selection::Selection;
use crate::store::lane::Turn;
use crate::store::statement::Effort;
use crate::store::{Reader, versions_read};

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

type Found<T> = sqlx::Result<(Store, Versioned<Option<T>>)>;

impl Graph {
    pub async fn neighbourhood(&self, question: &EgoQuestion) -> Found<Neighbourhood> {
        match self.ask_neo4j(|neo4j| neo4j.neighbourhood(question)).await? {
            Some(found) => Ok((Store::Neo4j, found)),
            None => Ok((Store::Postgres, self.postgres.neighbourhood(question).await?)),
        }
    }

    pub async fn surroundings(&self, question: &HubQuestion) -> Found<Surroundings> {
        match self.ask_neo4j(|neo4j| neo4j.surroundings(question)).await? {
            Some(found) => Ok((Store::Neo4j, found)),
            None => Ok((Store::Postgres, self.postgres.surroundings(question).await?)),
        }
    }

    /// A question with a scope comes with its `selection`.
    pub async fn chain(&self, question: &PathQuestion, selection: Option<&Selection>) -> Found<Chain> {
        if selection.is_some() {
            let search = |snapshot| path_search::chain(snapshot, question, selection);
            return Ok((Store::Postgres, self.postgres.in_snapshot(Effort::Planned, search).await?));
        }
        match self.ask_neo4j(|neo4j| neo4j.chain(question)).await? {
            Some(found) => Ok((Store::Neo4j, found)),
            None => Ok((Store::Postgres, self.postgres.chain(question).await?)),
        }
    }

    /// In the same lane as PostgreSQL's questions, since the two often share a machine.
    async fn ask_neo4j<'a, T, F>(&'a self, ask: impl Fn(&'a Neo4j) -> F) -> sqlx::Result<Option<Versioned<T>>>
    where
        F: Future<Output = anyhow::Result<Versioned<T>>>,
    {
        self.postgres.lane.run(Effort::Indexed, |turn: Turn| turn.limit(self.if_current(&ask))).await
    }

    /// Neo4j's answer, unless it fails or is of any version but the current one.
    async fn if_current<'a, T, F>(&'a self, ask: &impl Fn(&'a Neo4j) -> F) -> Option<Versioned<T>>
    where
        F: Future<Output = anyhow::Result<Versioned<T>>>,
    {
        let follower = self.follower.as_ref()?;
        let (neo4j, version) = follower.if_current()?;
        let answer = tokio::select! {
            answer = ask(neo4j) => answer,
            // Whoever finds that Neo4j hangs spares the others their wait.
            () = follower.out_of_use() => return None,
        };
        match answer {
            Ok(answer) if answer.version == *version => {
                versions_read::note(&version);
                return Some(answer);
            }
            Ok(_) => {}
            Err(error) if error.is::<Declined>() => return None,
            Err(error) => tracing::warn!("answering from PostgreSQL, as Neo4j failed: {error:#}"),
        }
        follower.doubt();
        None
    }
}
