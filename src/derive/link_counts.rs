//! Counts the links to articles, and the self-citations among them.
//!
//! Bylines are intersected as sorted lists in memory. A join would make a row for each shared author of each link.

use std::ops::Range;

use anyhow::Result;
use foldhash::HashMap;
use tokio_postgres::{Row, Transaction};

use super::change_set::{ChangeSet, Keys};
use crate::store::batches::Batches;
use crate::store::copy::{Rows, cells, send_all};
use crate::store::script::sql;
use crate::store::stages::analyze_changed;

const SMALL_ROWS: i32 = 50_000;
const LISTS: i32 = 5_000;
const NEEDED_NODES: &str = "SELECT ARRAY(SELECT DISTINCT unnest(cited_by || article::bigint) FROM ({citers}) citers)";
const BYLINES: &str = "SELECT article, array_agg(author) AS authors FROM lotka.authorships \
                       WHERE $articles IS NULL OR article = ANY ($articles) GROUP BY article";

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

/// Writes `lotka.link_counts` and `lotka.self_citations`, and gives the articles that it counted. The authors of those
/// whose `citations` this alters are added to `changes`.
pub async fn update(transaction: &Transaction<'_>, changes: &mut ChangeSet) -> Result<Keys> {
    let state = "SELECT articles, EXISTS (SELECT FROM lotka.nodes) OR citation_links > 0 FROM lotka.warehouse";
    let state = sql(state).row(transaction).await?;
    let altered = changes.articles_and_bylines();
    if !state.get::<_, bool>(1) || (altered.is_empty() && changes.nodes.is_empty()) {
        return Ok(Keys::default());
    }
    let articles = if changes.touches_most_links(state.get(0)) {
        Keys::All
    } else {
        let (nodes, works): (Vec<i64>, Vec<i64>) = changes.reattached.iter().copied().unzip();
        let query = sql(include_str!("link_counts_affected.sql")).bind("reattached", nodes).bind("works", works);
        let query = query.bind("bylines", changes.bylines.listed()).bind("nodes", changes.nodes.listed());
        altered.union(&query.value::<Vec<i32>>(transaction).await?.into_iter().collect())
    };
    let about = |text| sql(text).bind("articles", articles.listed());
    about(include_str!("link_counts_withdraw.sql")).run(transaction).await?;

    let citers = |query| about(query).fill("citers", include_str!("link_counts_citers.sql"));
    let needed: Option<Vec<i64>> = match articles {
        Keys::All => None,
        Keys::Only(_) => Some(citers(NEEDED_NODES).value(transaction).await?),
    };
    let works = Works::read(transaction, needed).await?;
    let tables =
        [Rows::of(transaction, "lotka.link_counts").await?, Rows::of(transaction, "lotka.self_citations").await?];
    let batches = Batches::of(transaction, citers("{citers} ORDER BY article"), LISTS).await?;
    let count = move |nodes: &[Row]| works.rows(nodes, tables.clone());
    batches.map(is_same_article, count, async |rows| send_all(transaction, rows).await).await?;

    analyze_changed(transaction).await?;
    changes.authors.add(about(include_str!("link_counts_apply.sql")).value::<Vec<i32>>(transaction).await?);
    Ok(articles)
}

fn is_same_article(one: &Row, other: &Row) -> bool {
    one.get::<_, i32>("article") == other.get::<_, i32>("article")
}

impl Works {
    /// Those that some nodes stand for, or all.
    async fn read(transaction: &Transaction<'_>, nodes: Option<Vec<i64>>) -> Result<Self> {
        let mut works = Self::default();
        let query = sql("SELECT node, work FROM lotka.attachments WHERE $nodes IS NULL OR node = ANY ($nodes)");
        let attach = |works: &mut Self, row: &Row| _ = works.attached.insert(row.get("node"), row.get("work"));
        works = Batches::of(transaction, query.bind("nodes", &nodes), SMALL_ROWS).await?.fold(works, attach).await?;

        let article_of = |node: i64| i32::try_from(works.attached.get(&node).copied().unwrap_or(node)).ok();
        let articles: Option<Vec<i32>> = nodes.map(|nodes| nodes.into_iter().filter_map(article_of).collect());
        let add_byline = |works: &mut Self, row: &Row| {
            let start = works.authors.len();
            works.authors.extend(row.get::<_, Vec<i32>>("authors"));
            works.authors[start..].sort_unstable();
            works.bylines.insert(row.get("article"), start as u32..works.authors.len() as u32);
        };
        Batches::of(transaction, sql(BYLINES).bind("articles", articles), SMALL_ROWS)
            .await?
            .fold(works, add_byline)
            .await
    }

    fn rows(&self, nodes: &[Row], [mut totals, mut by_author]: [Rows; 2]) -> Result<[Rows; 2]> {
        for Counts { article, links, self_cited, own } in nodes.chunk_by(is_same_article).map(|nodes| self.count(nodes))
        {
            if links > 0 {
                totals.push(cells![article, links, self_cited])?;
            }
            for (author, own) in self.byline(article).iter().zip(own).filter(|&(_, own)| own > 0) {
                by_author.push(cells![article, author, own])?;
            }
        }
        Ok([totals, by_author])
    }

    fn byline(&self, article: i32) -> &[i32] {
        self.bylines.get(&article).map_or(&[], |range| &self.authors[range.start as usize..range.end as usize])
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
        let article = nodes[0].get("article");
        let (byline, flagged) = (self.byline(article), self.listed(nodes, "self_citers"));
        let mut counts = Counts { article, links: 0, self_cited: 0, own: vec![0; byline.len()] };
        for citer in self.listed(nodes, "cited_by").into_iter().filter(|&citer| citer != i64::from(article)) {
            let mut shares_author = false;
            let theirs = i32::try_from(citer).map_or(&[][..], |citer| self.byline(citer));
            if !theirs.is_empty() {
                for_each_shared(byline, theirs, |at| {
                    counts.own[at] += 1;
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

/// Gives the position in `byline` of each author who is in `other` too.
fn for_each_shared(byline: &[i32], other: &[i32], mut found: impl FnMut(usize)) {
    let (mut at, mut theirs) = (0, 0);
    while let (Some(ours), Some(author)) = (byline.get(at), other.get(theirs)) {
        if ours == author {
            found(at);
        }
        at += usize::from(ours <= author);
        theirs += usize::from(author <= ours);
    }
}
