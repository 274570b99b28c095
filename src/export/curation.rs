//! The decisions about authors and organisations, one JSON object to a line, as `lotka load` takes them.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use tokio_postgres::Transaction;

use super::files::{draft_of, publish};
use crate::query::decisions;

/// Returns the number of decisions.
pub async fn write(snapshot: &Transaction<'_>, path: &Path) -> Result<u64> {
    let decisions = decisions::all(snapshot).await?;
    ensure!(!decisions.is_empty(), "no decision is in force; `lotka authors` and `lotka organizations` make them");
    let mut file = draft_of(path)?;
    for decision in decisions.values() {
        writeln!(file, "{}", serde_json::to_string(decision)?)?;
    }
    publish(file, path)?;
    Ok(decisions.len() as u64)
}
