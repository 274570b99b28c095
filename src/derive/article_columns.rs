//! Packs what scopes and figures need of each article into `lotka.article_columns`, a row for each block of keys.

use std::collections::BTreeMap;

use anyhow::Result;
use tokio::task::spawn_blocking;
use tokio_postgres::{Row, Transaction};

use super::change_set::Keys;
use super::entries;
use super::totals::Difference;
use crate::columns::{BLOCK_KEYS, Entry};
use crate::domain::field::Field;
use crate::store::copy::{Rows, cells};
use crate::store::script::sql;

const BLOCKS_IN_A_BATCH: usize = 64;
const CLEAR: &str = "DELETE FROM lotka.article_columns;\nSELECT coalesce(max(key), 0) FROM lotka.articles";
const WANTED: &str = "a.key BETWEEN $first AND $last AND ($keys IS NULL OR a.key = ANY ($keys))";
const TAKE: &str = "DELETE FROM lotka.article_columns WHERE block = ANY ($blocks) RETURNING entries";

fn block_of(key: i32) -> i32 {
    key / BLOCK_KEYS as i32
}

/// Gives the difference that these articles make to the totals.
pub async fn update(transaction: &Transaction<'_>, articles: &Keys) -> Result<Difference> {
    let every_key: Vec<i32>;
    let keys = match articles {
        Keys::Only(keys) => keys,
        Keys::All => {
            every_key = (0..=sql(CLEAR).value(transaction).await?).collect();
            &every_key
        }
    };
    let by_block: Vec<&[i32]> = keys.chunk_by(|&a, &b| block_of(a) == block_of(b)).collect();
    let (blank, difference) =
        (Rows::of(transaction, "lotka.article_columns").await?, Difference::new(articles.is_all()));
    let nothing = blank.clone();
    let mut packing = spawn_blocking(|| anyhow::Ok((nothing, difference)));
    for batch in by_block.chunks(BLOCKS_IN_A_BATCH) {
        let (keys, blocks) = (batch.concat(), batch.iter().map(|keys| block_of(keys[0])).collect::<Vec<_>>());
        let query = sql(entries::query(Field::ALL, WANTED)).bind("first", keys.first()).bind("last", keys.last());
        let new =
            entries::Read::of(transaction, query.bind("keys", articles.listed().and(Some(&keys))), Field::ALL).await?;
        let old = sql(TAKE).bind("blocks", blocks).run(transaction).await?;
        // One batch is packed while PostgreSQL stores the one before and sends the next.
        let ((mut packed, difference), rows) = (packing.await??, blank.clone());
        packing = spawn_blocking(move || pack(&keys, &old, &new, rows, difference));
        packed.send(transaction).await?;
    }
    let (mut packed, difference) = packing.await??;
    packed.send(transaction).await.map(|()| difference)
}

/// Puts the `new` articles in place of what the `old` blocks have under these keys.
fn pack(
    keys: &[i32],
    old: &[Row],
    new: &entries::Read,
    mut rows: Rows,
    mut difference: Difference,
) -> Result<(Rows, Difference)> {
    let mut kept = new.entries();
    kept.iter().for_each(|entry| difference.count(entry, 1));
    for block in old {
        for entry in Entry::unpack(block.get(0))? {
            match keys.binary_search(&entry.key) {
                Ok(_) => difference.count(&entry, -1),
                Err(_) => kept.push(entry),
            }
        }
    }
    kept.sort_unstable_by_key(|entry| entry.key);
    let mut blocks: BTreeMap<i32, Vec<u8>> = BTreeMap::new();
    kept.iter().for_each(|entry| entry.pack(blocks.entry(block_of(entry.key)).or_default()));
    for (block, entries) in blocks {
        rows.push(cells![block, entries, digest = xxhash_rust::xxh3::xxh3_64(&entries) as i64])?;
    }
    Ok((rows, difference))
}
