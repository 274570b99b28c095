//! Packs articles onto `lotka.shelves`, a block of keys at a time.

use std::collections::BTreeMap;

use anyhow::Result;
use tokio_postgres::Row;

use crate::load::bulk::Table;
use crate::load::steps::Steps;
use crate::query::entry_of;

/// Part of the stored format, like the entries themselves.
const BLOCK_KEYS: i32 = 1 << 15;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Label<'a> {
    kind: &'static str,
    id: Option<&'a str>,
    year: Option<i32>,
    article_type: Option<&'a str>,
}

#[derive(Default)]
struct Shelf {
    articles: i32,
    citations: i64,
    entries: Vec<u8>,
}

pub async fn restock(steps: &Steps<'_>) -> Result<()> {
    let transaction = steps.transaction;
    let stale = transaction.query(&steps.filled(include_str!("stale_blocks.sql")), &[&BLOCK_KEYS]).await?;
    let stale: Vec<i32> = stale.iter().map(|row| row.get("block")).collect();
    transaction.execute("DELETE FROM lotka.shelves WHERE block = ANY ($1)", &[&stale]).await?;

    let table = Table::open(transaction, "lotka.shelves").await?;
    let entries = steps.filled("{entries} WHERE a.key BETWEEN $1 AND $2");
    for block in stale {
        let first = block * BLOCK_KEYS;
        let articles = transaction.query(&entries, &[&first, &(first + (BLOCK_KEYS - 1))]).await?;
        let mut writer = table.writer(transaction).await?;
        for (Label { kind, id, year, article_type }, Shelf { articles, citations, entries }) in shelves_of(&articles) {
            writer.row(&[&block, &year, &articles, &citations, &kind, &id, &article_type, &entries]).await?;
        }
        writer.finish().await?;
    }
    Ok(transaction.batch_execute("ANALYZE lotka.shelves (block, kind, id, year, type)").await?)
}

fn shelves_of(articles: &[Row]) -> BTreeMap<Label<'_>, Shelf> {
    let (mut shelves, mut packed) = (BTreeMap::<Label, Shelf>::new(), Vec::new());
    for row in articles {
        let (entry, article_type, categories): (_, _, Vec<&str>) = (entry_of!(row), row.get(12), row.get(13));
        packed.clear();
        entry.pack(&mut packed);
        let under = |kind, id| Label { kind, id: Some(id), year: None, article_type };
        let labels = std::iter::once(Label { kind: "year", id: None, year: entry.year, article_type })
            .chain(entry.journal.map(|id| under("journal", id)))
            .chain(categories.into_iter().map(|id| under("category", id)));
        for label in labels {
            let shelf = shelves.entry(label).or_default();
            shelf.articles += 1;
            shelf.citations += i64::from(entry.citations);
            shelf.entries.extend_from_slice(&packed);
        }
    }
    shelves
}
