//! Keeps who each of the world's top authors is in this collection.

use anyhow::Result;
use tokio_postgres::Transaction;

use super::change_set::Keys;
use crate::store::script::sql;
use crate::store::stages::with_nested_loops;

/// Looks again for those who were, or may now be, one of these `authors`.
pub async fn update(transaction: &Transaction<'_>, authors: &Keys) -> Result<()> {
    if !sql("SELECT FROM lotka.world_authors").exists(transaction).await? {
        return Ok(());
    }
    let update = sql(include_str!("world_authors.sql")).bind("authors", authors.listed());
    with_nested_loops(transaction, authors.listed().is_some(), update.run(transaction)).await.map(drop)
}
