//! Packs what figures need of each article into `lotka.article_columns`: once under its year, once under its journal
//! and once under each of its categories.

use std::collections::BTreeMap;

use anyhow::Result;
use tokio::task::spawn_blocking;
use tokio_postgres::{Row, Transaction};

use super::change_set::Keys;
use super::counted::{self, Counted};
use super::totals::Difference;
use crate::figures::Entry;
use crate::query::entry::entry_of;
use crate::store::copy::{Rows, cells};
use crate::store::script::sql;

/// A row holds articles from one range of keys, so that a small load rewrites little. These sizes are part of the
/// stored format. A year's range is narrower, since all its articles may be of that year.
const BLOCK_KEYS: i32 = 1 << 15;
const YEAR_BLOCK_KEYS: i32 = 1 << 12;
const CLEAR: &str = "DELETE FROM lotka.article_columns;\nDELETE FROM lotka.counted_articles;\n\
                     SELECT coalesce(max(key), 0) FROM lotka.articles";
const ARTICLES: &str = "SELECT e.*, coalesce((SELECT cardinality(countries) FROM lotka.article_details WHERE article = e.key), 0) \
                        AS countries FROM ({entries} WHERE a.key BETWEEN $first AND $last AND ($keys IS NULL OR a.key = ANY ($keys))) e";

/// Which row an article goes in.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Heading<Text = String> {
    kind: Text,
    id: Text,
    block: i32,
    year: Option<i32>,
    article_type: Option<Text>,
}

impl Heading<&str> {
    fn into_owned(self) -> Heading {
        let Self { kind, id, block, year, article_type } = self;
        Heading { kind: kind.into(), id: id.into(), block, year, article_type: article_type.map(Into::into) }
    }
}

#[derive(Default)]
struct Column {
    articles: i32,
    citations: i64,
    entries: Vec<u8>,
}

impl Column {
    fn add(&mut self, entry: &Entry) {
        self.articles += 1;
        self.citations += i64::from(entry.citations);
        entry.pack(&mut self.entries);
    }
}

fn headings(article: &Counted) -> impl Iterator<Item = Heading<&str>> {
    let heading = |kind, id, keys, year| Heading {
        kind,
        id,
        block: article.key - article.key % keys,
        year,
        article_type: article.kind.as_deref(),
    };
    let journal = article.journal.iter().map(move |id| heading("journal", id.as_str(), BLOCK_KEYS, None));
    let categories = article.categories.iter().map(move |id| heading("category", id.as_str(), BLOCK_KEYS, None));
    journal.chain(categories).chain([heading("year", "", YEAR_BLOCK_KEYS, article.year)])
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
    let (mut difference, mut packing) = (Difference::new(articles.is_all()), None);
    for keys in keys.chunks(BLOCK_KEYS as usize) {
        let query = sql(ARTICLES).bind("first", keys.first()).bind("last", keys.last());
        let rows = query.bind("keys", articles.listed().and(Some(keys))).run(transaction).await?;
        // One batch is packed while PostgreSQL stores the one before and sends the next.
        if let Some((keys, packed)) = packing.replace((keys, spawn_blocking(move || pack(&rows)))) {
            store(transaction, keys, packed.await?, &mut difference).await?;
        }
    }
    if let Some((keys, packed)) = packing {
        store(transaction, keys, packed.await?, &mut difference).await?;
    }
    Ok(difference)
}

type Packed = (Vec<Counted>, BTreeMap<Heading, Column>);

fn pack(rows: &[Row]) -> Packed {
    let (entries, articles): (Vec<Entry>, Vec<Counted>) = rows.iter().map(read).unzip();
    let mut columns: BTreeMap<Heading<&str>, Column> = BTreeMap::new();
    for (entry, article) in entries.iter().zip(&articles) {
        headings(article).for_each(|heading| columns.entry(heading).or_default().add(entry));
    }
    let columns = columns.into_iter().map(|(heading, column)| (heading.into_owned(), column)).collect();
    (articles, columns)
}

/// Puts what was packed in place of what the columns had under these keys.
async fn store(
    tx: &Transaction<'_>,
    keys: &[i32],
    (new, mut columns): Packed,
    difference: &mut Difference,
) -> Result<()> {
    let old = counted::exchange(tx, keys, &new).await?;
    old.iter().for_each(|article| difference.count(article, -1));
    new.iter().for_each(|article| difference.count(article, 1));
    old.iter().flat_map(headings).for_each(|heading| _ = columns.entry(heading.into_owned()).or_default());

    let stored = if difference.is_whole { Vec::new() } else { take_stored(tx, columns.keys()).await? };
    for row in &stored {
        let (kind, id, block, year) = (row.get("kind"), row.get("id"), row.get("block"), row.get("year"));
        let column = columns.entry(Heading { kind, id, block, year, article_type: row.get("type") }).or_default();
        let keep = |entry: &Entry| keys.binary_search(&entry.key).map(drop).unwrap_or_else(|_| column.add(entry));
        Entry::unpack(row.get("entries"), keep)?;
    }

    let mut rows = Rows::of(tx, "lotka.article_columns").await?;
    for (Heading { kind, id, block, year, article_type }, Column { articles, citations, entries }) in columns {
        if articles > 0 {
            rows.push(cells![kind, id, block, year, type = article_type, articles, citations, entries])?;
        }
        match kind.as_str() {
            "journal" => _ = difference.journals.insert(id),
            "category" => _ = difference.categories.insert(id),
            _ => {}
        }
    }
    rows.send(tx).await
}

fn read(row: &Row) -> (Entry<'_>, Counted) {
    let entry = entry_of!(row);
    let counted = Counted {
        key: entry.key,
        year: entry.year,
        kind: row.get("type"),
        journal: entry.journal.map(str::to_owned),
        categories: row.get("categories"),
        citations: entry.citations,
        countries: row.get("countries"),
        is_single_authored: entry.stated_authors.unwrap_or(0).max(entry.listed_authors) == 1,
        is_synthetic: row.get("is_synthetic"),
    };
    (entry, counted)
}

async fn take_stored<'a>(
    transaction: &Transaction<'_>,
    headings: impl Iterator<Item = &'a Heading>,
) -> Result<Vec<Row>> {
    let (kinds, ids, blocks, years, types): (Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>) =
        headings.map(|one| (&*one.kind, &*one.id, one.block, one.year, one.article_type.as_deref())).collect();
    let take = sql(include_str!("article_columns.sql")).bind("kinds", kinds).bind("ids", ids).bind("blocks", blocks);
    take.bind("years", years).bind("types", types).run(transaction).await
}
