//! The stored decisions, and the authors that commands name.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use tokio_postgres::Transaction;

use crate::domain::correction::AnyDecision;
use crate::domain::decision::Decision;
use crate::store::script::sql;

/// Those in force, by number.
pub async fn all(transaction: &Transaction<'_>) -> Result<BTreeMap<i32, AnyDecision>> {
    let rows = sql("SELECT number, body FROM lotka.decisions").run(transaction).await?;
    rows.iter().map(|row| Ok((row.get("number"), AnyDecision::parse(row.get::<_, &str>("body").as_bytes())?))).collect()
}

pub fn about_authors(decisions: &BTreeMap<i32, AnyDecision>) -> BTreeMap<i32, Decision> {
    let of_authors = |(&number, one): (_, &AnyDecision)| {
        if let AnyDecision::Authors(one) = one { Some((number, one.clone())) } else { None }
    };
    decisions.iter().filter_map(of_authors).collect()
}

/// Fails, with what may have been meant, unless the author has articles.
pub async fn author_key(transaction: &Transaction<'_>, id: &str) -> Result<i32> {
    let key = sql("SELECT author FROM lotka.profiles WHERE id = $id").bind("id", id);
    if let Some(key) = key.column(transaction).await?.pop() {
        return Ok(key);
    }
    let successor = sql(include_str!("sql/successor.sql")).fill("served", "lotka.profiles");
    let successor = successor.bind("kind", "author").bind("id", id).row(transaction).await?;
    if let Some(successor) = successor.get::<_, Option<&str>>("successor") {
        bail!("{id} has been merged into {successor}; use that id");
    }
    bail!("no author with articles has the id {id}; case matters, and /v1/authors?q= finds an id by name")
}
