//! Citation links: from files of pairs, from the records of articles, and from the enrichment of datasets.
//!
//! A link is kept between the names that its source gave, and the names are attached to articles apart from that.
//! So links may come before or after their articles, and merging two articles rewrites no link from a file.
//! A reference with no identifier is kept in the same way, under the surest key of its text.

mod keys;
mod nodes;
mod sorter;
mod spellings;
mod spill;
pub mod stated;
mod unread;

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
use keys::KeyChanges;
use sorter::Sorter;
use stated::Stated;

const BATCH: i32 = 5_000;

/// What a load has read of links, until they are written.
#[derive(Default)]
pub struct Links {
    pub sorter: Sorter,
    keys: KeyChanges,
}

impl Links {
    pub fn add_stated(&mut self, stated: &Stated) -> Result<()> {
        self.keys.change_all(&stated.own_keys, false)?;
        self.sorter.add_stated(stated)
    }
}

/// Runs once articles and identifiers are written.
pub async fn write(
    tx: &Transaction<'_>,
    plan: &Plan,
    mut links: Links,
    changes: &mut ChangeSet,
    report: &mut Report,
) -> Result<()> {
    let had_nodes = sql("SELECT FROM lotka.nodes").exists(tx).await?;
    let caught_up =
        if plan.reads_sources { unread::read(tx, |stated| links.add_stated(stated)).await? } else { Vec::new() };
    let Links { mut sorter, mut keys } = links;
    if had_nodes {
        let removed = changes.removed_articles.iter().map(|&(key, _)| key);
        withdraw_stated(tx, &mut sorter, removed.chain(caught_up.iter().copied()).map(i64::from).collect()).await?;
    }
    changes.removed_reference_keys.iter().try_for_each(|packed| keys.change_all(packed, true))?;
    add_dataset_citations(tx, plan, &mut sorter, changes).await?;
    let mut written = nodes::Written::default();
    if !sorter.is_empty() || (had_nodes && plan.replaces_links) {
        let merged_away = merged_away(plan, changes);
        written = nodes::write(tx, sorter, &mut keys, had_nodes, plan.replaces_links, &merged_away, report).await?;
    }
    let rematched = keys::write(tx, keys).await?;
    if written.changed.is_empty() && rematched.is_empty() && (!had_nodes || changes.articles.is_empty()) {
        return Ok(());
    }
    changes.nodes.add(written.changed.into_iter().chain(rematched.iter().copied()));
    written.came_or_went.extend(rematched);
    analyze_changed(tx).await?;
    attach(tx, plan, written.came_or_went, changes, report).await
}

async fn attach(
    tx: &Transaction<'_>,
    plan: &Plan,
    unsettled: Vec<i64>,
    changes: &mut ChangeSet,
    report: &mut Report,
) -> Result<()> {
    let all = changes.touches_most_links(plan.articles_before);
    let attach = sql(include_str!("attach.sql")).bind("all", all).bind("articles", changes.articles.listed());
    let rows = attach.bind("unsettled", if all { Vec::new() } else { unsettled }).run(tx).await?;
    changes.reattached = rows.iter().map(|row| (row.get("node"), row.get("work"))).collect();

    if plan.removal.is_some() {
        return Ok(());
    }
    let matched: Vec<i64> = rows.iter().filter(|row| row.get("is_new_match")).map(|row| row.get("node")).collect();
    let count = sql(include_str!("matched_by_text.sql")).bind("matched", matched);
    let count = count.bind("articles", &changes.inserted_articles);
    report.matched_by_text = count.value::<i64>(tx).await? as u64;
    report.note_count("References that found an article by their text", report.matched_by_text);
    Ok(())
}

/// The articles that went into others. Their links move with their records, and are not reported as deleted.
fn merged_away(plan: &Plan, changes: &ChangeSet) -> HashSet<i64> {
    // Nothing else deletes an article that has records.
    let deletes = plan.replace || plan.removal.is_some();
    let mut gone: HashSet<i64> =
        changes.removed_articles.iter().filter(|_| !deletes).map(|&(key, _)| key.into()).collect();
    changes.inserted_articles.iter().for_each(|&key| _ = gone.remove(&key.into()));
    gone
}

/// The links that an article's records stated go with it, and come again if it does.
async fn withdraw_stated(transaction: &Transaction<'_>, sorter: &mut Sorter, articles: Vec<i64>) -> Result<()> {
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
    let query = sql(include_str!("dataset_citations.sql")).bind("replace", plan.replaces_links);
    let add = |row: &Row| {
        let [citing, cited] = ["link", "subject"].map(|column| End::named(row.get(column)));
        sorter.add(&Link { citing: &citing, cited: &cited, year: row.get("year"), is_self_citation: false }, None)
    };
    Batches::of(tx, query.bind("articles", articles.listed()), BATCH).await?.for_each(add).await
}
