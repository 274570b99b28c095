//! The d-index, topic and FAIR score of datasets, from their enrichment and their links.

use anyhow::Result;
use tokio_postgres::Transaction;

use super::change_set::{ChangeSet, Keys};
use crate::store::script::sql;

/// Gives the articles that it worked out again. The authors whose S-index this alters are added to `changes`.
pub async fn update(transaction: &Transaction<'_>, changes: &mut ChangeSet, recounted: &Keys) -> Result<Keys> {
    let altered = changes.articles_and_bylines();
    let linked = altered.union(recounted);
    let affected = sql(include_str!("d_index_affected.sql")).bind("altered", altered.listed());
    let affected = affected.bind("linked", linked.listed()).bind("enriched", changes.enriched.listed());
    let reattached: Vec<i64> = changes.reattached.iter().map(|&(node, _)| node).collect();
    let articles: Vec<i32> = affected.bind("reattached", reattached).value(transaction).await?;
    if !articles.is_empty() {
        let authors: Vec<i32> = sql(include_str!("d_index.sql")).bind("articles", &articles).value(transaction).await?;
        changes.authors.add(authors);
    }
    Ok(articles.into_iter().collect())
}
