//! The one way into and out of `lotka.articles`, for classic tables and merged records alike.

use anyhow::Result;
use tokio_postgres::Transaction;

use crate::derive::change_set::ChangeSet;
use crate::store::script::{Script, sql};

/// Takes articles out, with their identifiers and details. Those that stay are then inserted again under their keys.
pub async fn remove(transaction: &Transaction<'_>, keys: &[i32], changes: &mut ChangeSet) -> Result<()> {
    if keys.is_empty() {
        return Ok(());
    }
    let removed = sql(include_str!("articles_remove.sql")).bind("keys", keys).row(transaction).await?;
    let (keys, ids): (Vec<i32>, Vec<String>) = (removed.get("keys"), removed.get("ids"));
    changes.articles.add(keys.iter().copied());
    changes.removed_articles.extend(keys.into_iter().zip(ids));
    changes.removed_addresses.extend(removed.get::<_, Vec<i64>>("addresses"));
    changes.removed_reference_keys.extend(removed.get::<_, Vec<Vec<u8>>>("reference_keys"));
    changes.enriched.add(removed.get::<_, Vec<i32>>("heirs_of_names"));
    Ok(())
}

/// `rows` has the columns of `lotka.articles` but for `citations`, and the identifiers that are no DOIs as the arrays
/// `schemes` and `values`.
pub async fn insert(transaction: &Transaction<'_>, rows: Script<'_>, changes: &mut ChangeSet) -> Result<()> {
    let insert = sql(include_str!("articles_insert.sql")).include("rows", rows);
    let keys: Vec<i32> = insert.value(transaction).await?;
    changes.inserted_articles.extend(&keys);
    changes.articles.add(keys);
    Ok(())
}
