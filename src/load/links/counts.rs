//! Counts the links to articles, and the self-citations among them.
//!
//! Bylines are intersected as sorted lists in memory. A join would make a row for each shared author of each link.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use foldhash::HashMap;
use tokio_postgres::{Row, Transaction};

use crate::load::bulk::{Batches, Table};

const SMALL_ROWS: i32 = 50_000;
const LISTS: i32 = 5_000;

/// What is needed of the articles to count, and of the works that cite them.
#[derive(Default)]
struct Works {
    attached: HashMap<i64, i64>,
    /// Where each article's authors are in `authors`, in order of key.
    bylines: HashMap<i32, Range<u32>>,
    authors: Vec<i32>,
}

struct Counts {
    article: i32,
    links: i32,
    self_cited: i32,
    /// For each author of the byline.
    own: Vec<i32>,
}

/// Writes `lotka.link_counts` and `lotka.self_citations` from the views of sql/start_counts.sql.
pub async fn write(transaction: &Transaction<'_>) -> Result<()> {
    let works = Arc::new(Works::read(transaction).await?);
    let tables =
        [Table::open(transaction, "lotka.link_counts").await?, Table::open(transaction, "lotka.self_citations").await?];
    let batches = Batches::of(transaction, "SELECT * FROM citers ORDER BY article", LISTS).await?;
    let counter = works.clone();
    let count = move |rows: &[Row]| {
        rows.chunk_by(|a, b| article_of(a) == article_of(b)).map(|nodes| counter.count(nodes)).collect()
    };
    batches.map_groups(article_of, count, async |counted| store(transaction, &tables, &works, &counted).await).await
}

fn article_of(row: &Row) -> i32 {
    row.get("article")
}

async fn store(
    transaction: &Transaction<'_>,
    [totals, own]: &[Table; 2],
    works: &Works,
    counted: &[Counts],
) -> Result<()> {
    let mut writer = totals.writer(transaction).await?;
    for counts in counted.iter().filter(|counts| counts.links > 0) {
        writer.row(&[&counts.article, &counts.links, &counts.self_cited]).await?;
    }
    writer.finish().await?;
    let mut writer = own.writer(transaction).await?;
    for counts in counted.iter().filter(|counts| counts.self_cited > 0) {
        for (author, own) in works.byline(counts.article).iter().zip(&counts.own).filter(|(_, own)| **own > 0) {
            writer.row(&[&counts.article, author, own]).await?;
        }
    }
    writer.finish().await
}

impl Works {
    async fn read(transaction: &Transaction<'_>) -> Result<Self> {
        let mut works = Self::default();
        let batches = Batches::of(transaction, "TABLE needed_attachments", SMALL_ROWS).await?;
        while let Some(rows) = batches.next().await? {
            works.attached.extend(rows.iter().map(|row| (row.get::<_, i64>(0), row.get::<_, i64>(1))));
        }
        let batches = Batches::of(transaction, "TABLE needed_bylines", SMALL_ROWS).await?;
        while let Some(rows) = batches.next().await? {
            for row in rows {
                let start = works.authors.len();
                works.authors.extend(row.get::<_, Vec<i32>>(1));
                works.authors[start..].sort_unstable();
                works.bylines.insert(row.get(0), start as u32..works.authors.len() as u32);
            }
        }
        Ok(works)
    }

    fn byline(&self, article: i32) -> &[i32] {
        self.bylines.get(&article).map_or(&[], |places| &self.authors[places.start as usize..places.end as usize])
    }

    /// The distinct works in one list of these nodes, in order.
    fn listed(&self, nodes: &[Row], list: &str) -> Vec<i64> {
        let keys = nodes.iter().flat_map(|row| row.get::<_, Option<Vec<i64>>>(list).unwrap_or_default());
        let mut works: Vec<i64> = keys.map(|key| self.attached.get(&key).copied().unwrap_or(key)).collect();
        works.sort_unstable();
        works.dedup();
        works
    }

    /// definitions/citing_years.sql tells self-citations by the same rules.
    fn count(&self, nodes: &[Row]) -> Counts {
        let article = article_of(&nodes[0]);
        let (byline, flagged) = (self.byline(article), self.listed(nodes, "self_citers"));
        let mut counts = Counts { article, links: 0, self_cited: 0, own: vec![0; byline.len()] };
        for citer in self.listed(nodes, "cited_by").into_iter().filter(|&citer| citer != i64::from(article)) {
            let mut shares_author = false;
            let theirs = i32::try_from(citer).map_or(&[][..], |citer| self.byline(citer));
            if !theirs.is_empty() {
                for_each_shared(byline, theirs, |place| {
                    counts.own[place] += 1;
                    shares_author = true;
                });
            } else if flagged.binary_search(&citer).is_ok() {
                // The source does not say which author is shared.
                shares_author = true;
                if let [sole] = &mut counts.own[..] {
                    *sole += 1;
                }
            }
            counts.links += 1;
            counts.self_cited += i32::from(shares_author);
        }
        counts
    }
}

/// Gives the place in `byline` of each author who is in `other` too.
fn for_each_shared(byline: &[i32], other: &[i32], mut found: impl FnMut(usize)) {
    let (mut place, mut theirs) = (0, 0);
    while let (Some(ours), Some(author)) = (byline.get(place), other.get(theirs)) {
        if ours == author {
            found(place);
        }
        place += usize::from(ours <= author);
        theirs += usize::from(author <= ours);
    }
}
