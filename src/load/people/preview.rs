//! Writes `lotka.split_previews`, by grouping the doubtful classic ids as `--split-namesakes` would, and taking that back.

use anyhow::Result;
use tokio_postgres::{Row, Transaction};

use super::bylines::Bylines;
use super::{ALWAYS_WHOLE_UP_TO, blocks, corpus, decisions, regroup};
use crate::derive::change_set::ChangeSet;
use crate::load::curation::Curation;
use crate::load::plan::Plan;
use crate::load::report::Report;
use crate::store::script::sql;
use crate::store::stages::with_nested_loops;

/// The grouping depends on every title and byline, which only a small collection can read for each load.
const DOUBTFUL: &str = "SELECT key, block, articles FROM lotka.profiles JOIN lotka.authors ON key = author \
                        WHERE lump_facts IS NOT NULL AND NOT resolved AND (SELECT articles <= $most FROM lotka.warehouse)";
const ONLY_THEIR_SETS: &str =
    "DELETE FROM block_sets WHERE set NOT IN (SELECT set FROM block_sets JOIN ({doubtful}) doubtful USING (block))";
const STORE: &str = "INSERT INTO lotka.split_previews SELECT * FROM unnest($keys, $authors, $largest)";

/// Runs once profiles are written.
pub async fn update(tx: &Transaction<'_>, plan: &Plan, curation: &Curation) -> Result<()> {
    sql("DELETE FROM lotka.split_previews").run(tx).await?;
    if plan.split_namesakes || !sql(DOUBTFUL).bind("most", ALWAYS_WHOLE_UP_TO).exists(tx).await? {
        return Ok(());
    }
    // The load's own temporary tables have the names that the grouping needs.
    tx.batch_execute("SAVEPOINT preview; DISCARD TEMP").await?;
    let rows = with_nested_loops(tx, false, try_splitting(tx, curation)).await?;
    tx.batch_execute("ROLLBACK TO preview; RELEASE preview").await?;
    let [keys, authors, largest] = [0, 1, 2].map(|column| rows.iter().map(|row| row.get(column)).collect::<Vec<i32>>());
    sql(STORE).bind("keys", keys).bind("authors", authors).bind("largest", largest).run(tx).await.map(drop)
}

async fn try_splitting(tx: &Transaction<'_>, curation: &Curation) -> Result<Vec<Row>> {
    let of_doubtful = |text| sql(text).fill("doubtful", DOUBTFUL).bind("most", ALWAYS_WHOLE_UP_TO);
    let no_changes = ChangeSet::default();
    Bylines::open(tx).await?;
    sql(include_str!("start.sql")).run(tx).await?;
    let decided = decisions::locate(tx, curation, &mut Report::default()).await?;
    let sets = blocks::choose(tx, [false, true], true, &no_changes).await?;
    of_doubtful(ONLY_THEIR_SETS).run(tx).await?;
    let corpus =
        corpus::read(tx, &sets, corpus::Options { weighs_evidence: true, is_large: false }, &no_changes).await?;
    regroup::run(tx, &sets, corpus, decided, true).await?;
    of_doubtful(include_str!("preview.sql")).run(tx).await
}
