//! Citation links: from files of pairs, from the records of articles, and from the enrichment of datasets.
//!
//! A link is kept between the names that its source gave, and the names are attached to articles apart from that.
//! So links may come before or after their articles, and merging two articles rewrites no link from a file.

mod nodes;
pub mod sorter;

use std::collections::HashSet;

use anyhow::Result;
use tokio_postgres::{Row, Transaction};

use super::plan::Plan;
use super::report::Report;
use crate::derive::change_set::ChangeSet;
use crate::domain::link::{End, Link};
use crate::store::batches::Batches;
use crate::store::script::sql;
use crate::store::stages::analyze_changed;
use sorter::Sorter;

const BATCH: i32 = 5_000;

/// Runs once articles and identifiers are written.
pub async fn write(
    tx: &Transaction<'_>,
    plan: &Plan,
    mut sorter: Sorter,
    changes: &mut ChangeSet,
    report: &mut Report,
) -> Result<()> {
    let had_nodes = sql("SELECT FROM lotka.nodes").exists(tx).await?;
    if had_nodes {
        withdraw_stated(tx, &mut sorter, changes).await?;
    }
    add_dataset_citations(tx, plan, &mut sorter, changes).await?;
    let mut written = nodes::Written::default();
    if !sorter.is_empty() || (had_nodes && plan.replace) {
        written = nodes::write(tx, sorter, had_nodes, plan.replace, &merged_away(plan, changes), report).await?;
    }
    if written.changed.is_empty() && (!had_nodes || changes.articles.is_empty()) {
        return Ok(());
    }
    changes.nodes.add(written.changed);

    analyze_changed(tx).await?;
    let attach = sql(include_str!("attach.sql")).bind("all", changes.touches_most_links(plan.articles_before));
    let attach = attach.bind("articles", changes.articles.listed()).bind("came_or_went", written.came_or_went);
    changes.reattached = attach.run(tx).await?.iter().map(|row| (row.get("node"), row.get("work"))).collect();
    Ok(())
}

/// The articles that went into others. Their links move with their records, and are not reported as deleted.
fn merged_away(plan: &Plan, changes: &ChangeSet) -> HashSet<i64> {
    // Only replacing deletes an article that has records.
    let mut gone: HashSet<i64> =
        changes.removed_articles.iter().filter(|_| !plan.replace).map(|&(key, _)| key.into()).collect();
    changes.inserted_articles.iter().for_each(|&key| _ = gone.remove(&key.into()));
    gone
}

/// The links that an article's records stated go with it, and come again if it does.
async fn withdraw_stated(transaction: &Transaction<'_>, sorter: &mut Sorter, changes: &ChangeSet) -> Result<()> {
    let articles: Vec<i64> = changes.removed_articles.iter().map(|&(key, _)| key.into()).collect();
    let query =
        sql("SELECT key, coalesce(cites, '{}'), coalesce(cited_by, '{}') FROM lotka.nodes WHERE key = ANY ($articles)");
    let withdraw = |row: &Row| {
        row.get::<_, Vec<i64>>(1).into_iter().try_for_each(|cited| sorter.remove(row.get(0), cited))?;
        row.get::<_, Vec<i64>>(2).into_iter().try_for_each(|citing| sorter.remove(citing, row.get(0)))
    };
    Batches::of(transaction, query.bind("articles", articles), BATCH).await?.for_each(withdraw).await
}

async fn add_dataset_citations(
    tx: &Transaction<'_>,
    plan: &Plan,
    sorter: &mut Sorter,
    changes: &ChangeSet,
) -> Result<()> {
    let articles = changes.articles.union(&changes.enriched);
    let query = sql(include_str!("dataset_citations.sql")).bind("replace", plan.replace);
    let add = |row: &Row| {
        let [citing, cited] = ["link", "subject"].map(|column| End::named(row.get(column)));
        sorter.add(&Link { citing: &citing, cited: &cited, year: row.get("year"), is_self_citation: false }, None)
    };
    Batches::of(tx, query.bind("articles", articles.listed()), BATCH).await?.for_each(add).await
}
