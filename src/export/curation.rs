//! The decisions about authors and organisations, and the thesauri, one JSON object to a line, as `lotka load` takes them.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use tokio_postgres::Transaction;

use super::files::{draft_of, publish};
use crate::domain::thesaurus::Exported;
use crate::query::{decisions, thesaurus};

/// Returns the number of decisions.
pub async fn write(snapshot: &Transaction<'_>, path: &Path) -> Result<u64> {
    let (decisions, rules) = (decisions::all(snapshot).await?, thesaurus::stored(snapshot).await?);
    let count = decisions.len() + rules.len();
    ensure!(
        count > 0,
        "no decision is in force; `lotka authors`, `lotka organizations` and `lotka thesaurus` make them"
    );
    let mut file = draft_of(path)?;
    for decision in decisions.values() {
        writeln!(file, "{}", serde_json::to_string(decision)?)?;
    }
    for rule in rules {
        writeln!(file, "{}", serde_json::to_string(&Exported::ReplaceLabel(rule))?)?;
    }
    publish(file, path)?;
    Ok(count as u64)
}
