//! Facts that are kept apart from any source, outlast `--replace`, and are applied by every load.

use anyhow::Result;
use tokio_postgres::Transaction;

use super::steps::Steps;

pub enum Enrichment {
    /// Those of `lotka.crossref_facts` that are not yet applied. They are stored as they arrive.
    Crossref,
}

impl Enrichment {
    pub(super) async fn store(&self, _transaction: &Transaction<'_>) -> Result<()> {
        match self {
            Self::Crossref => Ok(()),
        }
    }
}

/// Runs once articles, authors and journals are written, and notes in `changed` what it alters.
pub(super) async fn apply(_steps: &mut Steps<'_>) -> Result<()> {
    Ok(())
}
