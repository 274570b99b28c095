//! What was last counted of each article, kept so that a change can take it out of the totals and columns again.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tokio_postgres::Transaction;

use crate::store::copy::{Rows, cells};
use crate::store::script::sql;

const BLOCK_KEYS: i32 = 256;

/// These fields, in this order, are a stored format: changing them takes a migration that sets `rebuild_due`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Counted {
    pub key: i32,
    pub year: Option<i32>,
    pub kind: Option<String>,
    pub journal: Option<String>,
    pub categories: Vec<String>,
    pub citations: i32,
    pub countries: i32,
    pub is_single_authored: bool,
    pub is_synthetic: bool,
}

/// Stores `new` in place of what was counted under these keys, which are sorted, and gives that back.
pub async fn exchange(transaction: &Transaction<'_>, keys: &[i32], new: &[Counted]) -> Result<Vec<Counted>> {
    let mut blocks: Vec<i32> = keys.iter().map(|key| key / BLOCK_KEYS).collect();
    blocks.dedup();
    let take = sql("DELETE FROM lotka.counted_articles WHERE block = ANY ($blocks) RETURNING articles");
    let mut stored = Vec::new();
    for packed in take.bind("blocks", blocks).column::<Vec<u8>>(transaction).await? {
        stored.extend(postcard::from_bytes::<Vec<Counted>>(&packed)?);
    }
    let (old, kept): (Vec<_>, Vec<_>) = stored.into_iter().partition(|one| keys.binary_search(&one.key).is_ok());

    let mut blocks: BTreeMap<i32, Vec<&Counted>> = BTreeMap::new();
    kept.iter().chain(new).for_each(|one| blocks.entry(one.key / BLOCK_KEYS).or_default().push(one));
    let mut rows = Rows::of(transaction, "lotka.counted_articles").await?;
    for (block, articles) in blocks {
        rows.push(cells![block, articles = postcard::to_stdvec(&articles)?])?;
    }
    rows.send(transaction).await?;
    Ok(old)
}
