//! The stored decisions, and the authors that commands name.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use tokio_postgres::Transaction;

use crate::domain::decision::Decision;

/// Those in force, by number.
pub async fn all(transaction: &Transaction<'_>) -> Result<BTreeMap<i32, Decision>> {
    let rows = transaction.query("SELECT number, body FROM lotka.decisions", &[]).await?;
    rows.iter().map(|row| Ok((row.get("number"), serde_json::from_str(row.get("body"))?))).collect()
}

/// Fails, with what may have been meant, unless the author has articles.
pub async fn author_key(transaction: &Transaction<'_>, id: &str) -> Result<i32> {
    if let Some(row) = transaction.query_opt("SELECT author FROM lotka.profiles WHERE id = $1", &[&id]).await? {
        return Ok(row.get(0));
    }
    let successor = include_str!("sql/successor.sql").replace("{served}", "lotka.profiles");
    let successor = successor.replace("$kind", "'author'").replace("$id", "$1");
    if let Some(successor) = transaction.query_one(&successor, &[&id]).await?.get::<_, Option<&str>>("successor") {
        bail!("{id} has been merged into {successor}; use that id");
    }
    bail!("no author with articles has the id {id}; case matters, and /v1/authors?q= finds an id by name")
}
