//! What is asked of either store.

use crate::domain::Versioned;
use crate::network::ego::{EgoQuestion, Neighbourhood};
use crate::network::hub::{HubQuestion, Surroundings};
use crate::network::path::{Chain, PathQuestion};

/// Both stores find the same things, so the bodies built from them are identical.
/// Each answer is `None` if an author, journal or category in the question is unknown.
pub trait GraphStore {
    type Error;

    async fn neighbourhood(&self, question: &EgoQuestion) -> Result<Versioned<Option<Neighbourhood>>, Self::Error>;
    async fn surroundings(&self, question: &HubQuestion) -> Result<Versioned<Option<Surroundings>>, Self::Error>;
    async fn chain(&self, question: &PathQuestion) -> Result<Versioned<Option<Chain>>, Self::Error>;
}

/// Neo4j is sound, but leaves this question to PostgreSQL.
#[derive(Debug, thiserror::Error)]
#[error("left to PostgreSQL")]
pub struct Declined;
