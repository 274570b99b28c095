//! Gives every authorship that this load could bear on to a person.
//!
//! Names are grouped a block at a time. A block is a family name and an initial, and those that an id or a decision
//! links go together.

mod blocks;
pub mod bylines;
mod corpus;
mod decisions;
pub mod preview;
mod regroup;
#[cfg(test)]
mod trial;

use anyhow::Result;
use tokio_postgres::Transaction;

use super::authorships;
use super::curation::Curation;
use super::plan::Plan;
use super::report::Report;
use crate::derive::change_set::ChangeSet;
use crate::store::script::sql;
use crate::store::stages::with_nested_loops;
use bylines::Bylines;

/// How common a name or word is depends on the whole collection. Up to this size every change regroups everyone, so
/// that the order of loading does not matter. Past it, that waits until a share of the collection has changed.
const ALWAYS_WHOLE_UP_TO: i64 = 20_000;
const WHOLE_AT_SHARE: f64 = 0.1;
/// Past this many changed articles, a nested loop that the planner misjudged could cost more than reading whole tables.
const NESTED_LOOPS_UP_TO: i64 = 1_000;
const COLUMNS: &str = "article, author, position, block, family, given, orcid, source_ids, classic_id, affiliations, countries, stated, \
     addresses, emails";

/// Runs once articles are written and links attached to them.
pub async fn group(
    tx: &Transaction<'_>,
    plan: &Plan,
    _: Bylines,
    curation: &Curation,
    changes: &mut ChangeSet,
    report: &mut Report,
) -> Result<()> {
    let has_records = !changes.name_blocks.is_empty() || sql("SELECT FROM lotka.records").exists(tx).await?;
    let is_open = has_records || plan.split_namesakes || plan.was_split || !curation.about_authors().is_empty();
    if !is_open || changes.is_only_enrichment() || plan.only_rebuilds {
        // Replacing a collection with classic tables alone leaves the counts of another.
        return if plan.regroups_all && !is_open { corpus::forget(tx).await } else { Ok(()) };
    }
    let changed = changes.articles_and_bylines().count();
    let drift =
        changed + changes.nodes.count() + sql("SELECT changes_ungrouped FROM lotka.warehouse").value::<i64>(tx).await?;
    let articles =
        plan.articles_before + changes.inserted_articles.len() as i64 - changes.removed_articles.len() as i64;
    let is_large = articles > ALWAYS_WHOLE_UP_TO;
    let is_whole = plan.regroups_all || !is_large || drift as f64 >= WHOLE_AT_SHARE * articles as f64;
    sql("UPDATE lotka.warehouse SET changes_ungrouped = $drift")
        .bind("drift", if is_whole { 0 } else { drift })
        .run(tx)
        .await?;

    let regrouping = async {
        sql(include_str!("start.sql")).run(tx).await?;
        let decided = decisions::locate(tx, curation, report).await?;
        let sets = blocks::choose(tx, [plan.was_split, plan.split_namesakes], is_whole, changes).await?;
        let is_waiting = decided.values().any(|one| one.articles.contains(&None));
        let weighs_evidence = plan.split_namesakes || is_waiting || sets.have_records;
        let corpus = corpus::read(tx, &sets, corpus::Options { weighs_evidence, is_large }, changes).await?;
        if sets.is_empty {
            return Ok(());
        }
        let misses = regroup::run(tx, &sets, corpus, decided, plan.split_namesakes).await?;
        let overruled = "Authorships that a decision could not give to its author, who is already on that byline";
        report.note_count(overruled, misses.overruled as u64);
        let lost = "Authorships that a decision names, but whose article no longer has that name on its byline";
        report.note_count(lost, misses.lost as u64);
        write(tx, plan, changes).await?;
        decisions::note_consequences(tx, report).await
    };
    with_nested_loops(tx, !is_whole && changed <= NESTED_LOOPS_UP_TO, regrouping).await
}

/// Writes what `regroup` has found.
async fn write(tx: &Transaction<'_>, plan: &Plan, changes: &mut ChangeSet) -> Result<()> {
    if plan.is_first {
        // Free ids are looked up one name at a time.
        sql("CREATE UNIQUE INDEX authors_by_id ON lotka.authors (id)").run(tx).await?;
    }
    let revised = sql(include_str!("write_people.sql")).bind("is_noted", !plan.rebuilds).run(tx).await?;
    changes.authors.add(revised.iter().flat_map(|row| row.get::<_, Vec<i32>>(0)));
    sql(include_str!("write_moves.sql")).bind("keep_figures", plan.keep_figures).run(tx).await?;

    // All go before any comes back, since two may change places.
    authorships::remove(tx, sql("SELECT article, former AS author FROM moves WHERE ordinal IS NULL"), changes).await?;
    authorships::insert(tx, COLUMNS, sql(include_str!("new_authorships.sql")), changes).await?;
    sql("DROP TABLE mentions CASCADE").run(tx).await.map(drop)
}
