//! Gives every place on a byline that this load could bear on to a person.

mod corpus;
mod regroup;

use std::collections::HashMap;

use anyhow::Result;
use indicatif::HumanCount;
use petgraph::unionfind::UnionFind;
use tokio_postgres::{Row, Transaction};

use super::bulk::Writer;
use super::curation::{self, Curation};
use super::steps::{Steps, nesting_loops};
use crate::domain::name::Name;
use crate::domain::name_key::NameKey;

const GROUPING: &str = "grouping authors";
/// How common a name or word is depends on the whole collection. Up to this size every change regroups everyone, so
/// that the order of loading does not matter. Past it, that waits until a share of the collection has changed.
const ALWAYS_WHOLE_UP_TO: i64 = 20_000;
const WHOLE_AT_SHARE: f64 = 0.1;

pub struct Grouping {
    pub split_namesakes: bool,
    /// Whatever has changed.
    pub is_whole: bool,
}

/// Runs once articles are written and links attached to them.
pub async fn resolve(steps: &mut Steps<'_>, grouping: Grouping, curation: Curation) -> Result<()> {
    let transaction = steps.transaction;
    let drift = transaction.query_one(include_str!("sql/drift.sql"), &[]).await?;
    let (articles, changes): (i64, i64) = (drift.get("articles"), drift.get("changes"));
    let is_whole =
        grouping.is_whole || articles <= ALWAYS_WHOLE_UP_TO || changes as f64 >= WHOLE_AT_SHARE * articles as f64;
    let remembered = "UPDATE lotka.warehouse SET changes_ungrouped = $1";
    transaction.execute(remembered, &[&if is_whole { 0 } else { changes }]).await?;
    steps.settings.push(("{regroup_all}", is_whole.to_string()));

    // One name may have a hundred thousand places, which no estimate foresees.
    nesting_loops(transaction, false, regroup_stirred(steps, grouping.split_namesakes, curation)).await
}

async fn regroup_stirred(steps: &mut Steps<'_>, split_namesakes: bool, curation: Curation) -> Result<()> {
    let transaction = steps.transaction;
    steps.run(GROUPING, include_str!("sql/start.sql")).await?;
    let decided = steps.timed(GROUPING, curation.locate(transaction)).await?;
    let waiting = decided.values().filter(|one| !one.is_undone && one.articles.iter().all(Option::is_none)).count();
    note(steps, "Decisions none of whose articles is in the collection, which are kept for when they are", waiting);
    steps.timed(GROUPING, link_blocks(transaction)).await?;
    steps.run(GROUPING, include_str!("sql/choose_blocks.sql")).await?;
    if !steps.exists("SELECT FROM block_sets").await? {
        return Ok(());
    }
    let corpus = steps.timed(GROUPING, corpus::read(transaction)).await?;
    let misses = steps.timed(GROUPING, regroup::run(steps, corpus, decided, split_namesakes)).await?;
    note(steps, "Places that a decision could not give to its author, who is already on that byline", misses.overruled);
    note(steps, "Places that a decision names, but whose article no longer has that name on its byline", misses.lost);
    steps.run("writing people", include_str!("sql/write_people.sql")).await?;
    steps.run("writing people", include_str!("sql/write_places.sql")).await?;
    curation::note_consequences(steps).await
}

fn note(steps: &mut Steps<'_>, subject: &str, count: usize) {
    steps.report.notes.extend((count > 0).then(|| format!("{subject}: {}.", HumanCount(count as u64))));
}

/// From `family`, `given` and `classic_id`.
fn name_of(row: &Row) -> (Name, NameKey) {
    let name = Name { family: row.get("family"), given: row.get("given") };
    let key = NameKey::of_listed(&name, row.get("classic_id"));
    (name, key)
}

/// Fills `linked_blocks` with a number for each set of blocks that ids or decisions link.
async fn link_blocks(transaction: &Transaction<'_>) -> Result<()> {
    let (mut numbers, mut sets) = (HashMap::<String, usize>::new(), UnionFind::<usize>::new_empty());
    for row in transaction.query(include_str!("sql/linked_blocks.sql"), &[]).await? {
        let blocks = row.get::<_, Vec<String>>(0).into_iter();
        let blocks: Vec<usize> = blocks.map(|block| *numbers.entry(block).or_insert_with(|| sets.new_set())).collect();
        blocks.windows(2).for_each(|pair| _ = sets.union(pair[0], pair[1]));
    }
    let mut writer = Writer::to(transaction, "linked_blocks").await?;
    for (block, &number) in &numbers {
        writer.row(&[block, &(sets.find_mut(number) as i32)]).await?;
    }
    writer.finish().await
}
