//! The stored registry, or as much of it as a question needs.

use anyhow::Result;
use foldhash::HashSet;
use tokio_postgres::Transaction;

use crate::domain::organization::{Address, Registered};
use crate::organizations::{Registry, keys_sought};
use crate::store::batches::Batches;
use crate::store::script::sql;

const BATCH: i32 = 5_000;

/// It reads these addresses as the whole registry would.
pub async fn for_addresses(transaction: &Transaction<'_>, addresses: &[Address]) -> Result<Registry> {
    let keys: HashSet<i64> = addresses.iter().flat_map(keys_sought).collect();
    let found = sql("SELECT DISTINCT id FROM lotka.registry_keys WHERE key = ANY ($keys)");
    let ids = found.bind("keys", Vec::from_iter(keys)).column(transaction).await?;
    Ok(Registry::new(with_relatives(transaction, ids).await?))
}

/// Those records that there are with these ids, with their ancestors and successors.
pub async fn with_relatives(transaction: &Transaction<'_>, ids: Vec<String>) -> Result<Vec<Registered>> {
    let (mut records, mut sought, mut ids) = (Vec::new(), HashSet::default(), ids);
    loop {
        ids.retain(|id| sought.insert(id.clone()));
        if ids.is_empty() {
            return Ok(records);
        }
        let more = read(transaction, Some(ids)).await?;
        ids = more.iter().flat_map(|one| one.parents.iter().chain(&one.successors)).cloned().collect();
        records.extend(more);
    }
}

/// Those with these ids, or all.
pub async fn read(transaction: &Transaction<'_>, ids: Option<Vec<String>>) -> Result<Vec<Registered>> {
    let query = sql("SELECT body FROM lotka.registry WHERE $ids IS NULL OR id = ANY ($ids)").bind("ids", ids);
    let mut records = Vec::new();
    let take = |row: &tokio_postgres::Row| {
        records.push(serde_json::from_str(row.get(0))?);
        Ok(())
    };
    Batches::of(transaction, query, BATCH).await?.for_each(take).await.map(|()| records)
}
