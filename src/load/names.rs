//! A name is three columns, and a source may give only some of them.

use anyhow::Result;
use tokio_postgres::Transaction;

use super::bulk::{Batches, Table};
use crate::domain::name::Name;
use crate::domain::name_key::NameKey;
use crate::domain::record::PersonName;
use crate::domain::words::author_keys;

const BATCH: i32 = 20_000;

/// As definitions/named_places.sql names a classic author.
pub fn block_of(id: &str, name: &PersonName) -> String {
    let given = [&name.first, &name.middle].into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" ");
    NameKey::of_listed(&Name { family: name.last.as_deref().unwrap_or(id).to_owned(), given }, Some(id)).block()
}

/// Keys the names that have gained a part from an earlier file or from the warehouse, and those that have no row.
pub async fn rekey_completed(transaction: &Transaction<'_>) -> Result<()> {
    let completed = "block IS NULL OR \
                     num_nonnulls(first_name, middle_name, last_name) > keyed_parts AND ('words' = ANY (absent)) IS NOT TRUE";
    rekey(transaction, "staged_authors", completed).await
}

/// Keys the authors of a warehouse from before they had blocks.
pub async fn rekey_outdated(transaction: &Transaction<'_>) -> Result<()> {
    rekey(transaction, "lotka.authors", "block IS NULL").await
}

async fn rekey(transaction: &Transaction<'_>, authors: &str, condition: &str) -> Result<()> {
    transaction.batch_execute("CREATE TEMP TABLE rekeyed (id text COLLATE \"C\", words text, block text)").await?;
    let table = Table::open(transaction, "rekeyed").await?;
    let query = format!("SELECT id, first_name, middle_name, last_name FROM {authors} WHERE {condition}");
    let batches = Batches::of(transaction, &query, BATCH).await?;
    while let Some(rows) = batches.next().await? {
        let mut writer = table.writer(transaction).await?;
        for row in &rows {
            let (id, name) = (row.get(0), PersonName { first: row.get(1), middle: row.get(2), last: row.get(3) });
            writer.row(&[&id, &author_keys(id, Some(&name)), &block_of(id, &name)]).await?;
        }
        writer.finish().await?;
    }
    drop(batches);
    let update = format!(
        "ANALYZE rekeyed (id); UPDATE {authors} a SET words = new.words, block = new.block FROM rekeyed new \
         WHERE a.id = new.id; DROP TABLE rekeyed"
    );
    Ok(transaction.batch_execute(&update).await?)
}
