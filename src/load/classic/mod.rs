//! The classic tables: their rows are completed from what the same tables said before, and the difference is written.
//!
//! An article that only these tables know is written as it stands. Once it is merged with other sources, what its
//! tables say is kept in `lotka.classic_originals` and becomes one more record: see `originals`.

mod entities;
mod names;
pub mod originals;
pub mod staging;

use anyhow::{Result, bail, ensure};
use tokio_postgres::Transaction;

use super::plan::Plan;
use super::report::Report;
use super::{articles, authorships, filter};
use crate::derive::change_set::{ChangeSet, Keys};
use crate::domain::limits::{BYLINE, LABELS};
use crate::sources::filter::Filter;
use crate::store::script::{Script, sql};
use crate::store::stages::analyze_changed;
use crate::store::template::Template;
use entities::{ARTICLE_COLUMNS, ARTICLES, AUTHORS, CATEGORIES, JOURNALS};
use staging::Tables;

const ANY_ROW: &str = "SELECT FROM staged_articles UNION ALL SELECT FROM staged_authors UNION ALL SELECT FROM staged_journals \
                       UNION ALL SELECT FROM staged_categories UNION ALL SELECT FROM staged_authorships \
                       UNION ALL SELECT FROM staged_classifications";
const KEPT_COLUMN: &str =
    "CASE WHEN old.key IS NOT NULL AND '{name}' = ANY (absent) THEN old.{name} ELSE new.{name} END AS {name}";

/// The rows of classic tables that a load has read.
pub struct Staged(());

/// What became of the articles.
#[derive(Default)]
pub struct Written {
    /// New or altered, and not merged with any other source so far.
    pub alone: Keys,
    /// Those that the load has rows about, and that are merged with other sources.
    pub merged: Vec<i32>,
    /// Those of `merged` whose originals it altered.
    pub altered: Vec<i32>,
    pub deleted: Vec<i32>,
}

/// A script with the plan's flags bound.
fn planned(text: &'static str, plan: &Plan) -> Script<'static> {
    sql(text)
        .bind("is_first", plan.is_first)
        .bind("replace", plan.replaces_tables)
        .bind("is_removal", plan.removal.is_some())
        .bind("forgets_copies", plan.removal.as_ref().is_some_and(|removal| removal.was_copied))
        .bind("is_mirror", plan.is_mirror)
        .bind("keep_figures", plan.keep_figures)
        .bind("all_articles", plan.complete.articles)
        .bind("all_authorships", plan.complete.authorships)
        .bind("all_classifications", plan.complete.classifications)
        .bind("all_authors", plan.complete.authors)
}

impl Staged {
    pub async fn open(transaction: &Transaction<'_>) -> Result<(Self, Tables)> {
        Ok((Self(()), Tables::create(transaction).await?))
    }

    pub async fn filter(&self, transaction: &Transaction<'_>, filter: &Filter, report: &mut Report) -> Result<()> {
        report.tally(transaction, sql(include_str!("filter.sql")).include("left_out", filter::leaves_out(filter))).await
    }

    pub async fn has_articles(&self, transaction: &Transaction<'_>) -> Result<bool> {
        sql("SELECT FROM staged_articles").exists(transaction).await
    }

    /// Runs once the records of other sources are stored, since an article that one of them holds is not deleted.
    pub async fn write(
        &self,
        tx: &Transaction<'_>,
        plan: &Plan,
        changes: &mut ChangeSet,
        report: &mut Report,
    ) -> Result<Written> {
        if plan.is_outdated {
            names::rekey(tx, "lotka.authors", "block IS NULL").await?;
        }
        // The rows that a removal stages again were reported when they were loaded.
        let mut unshown = Report::default();
        unshown.files.resize_with(plan.removal.as_ref().map_or(0, |removal| removal.files as usize), Default::default);
        let mut written = Written::default();
        if plan.complete.articles || sql(ANY_ROW).exists(tx).await? {
            let counts = if plan.removal.is_some() { &mut unshown } else { &mut *report };
            written.merged = match_rows(tx, plan, counts).await?;
            complete_rows(tx, plan, counts).await?;
            entities::write(tx, plan, changes, counts).await?;
            written.alone = write_articles(tx, plan, changes, counts).await?;
            written.altered = sql(include_str!("write_originals.sql"))
                .fill("columns", columns("{name}"))
                .fill("old", columns("old.{name}"))
                .fill("new", columns("new.{name}"))
                .value(tx)
                .await?;
            written.deleted = delete_missing(tx, plan, changes, report).await?;
        }
        changes.authors.add(planned(include_str!("write_stored_figures.sql"), plan).value::<Vec<i32>>(tx).await?);
        ensure!(
            !plan.needs_figures || sql("SELECT FROM lotka.stored_figures").exists(tx).await?,
            "--keep-author-stats needs a classic author table with figures such as total_pubs, and this load has none"
        );
        Ok(written)
    }

    /// Compares the author table with the profiles, once those are derived.
    pub async fn review_authors(&self, transaction: &Transaction<'_>, plan: &Plan, report: &mut Report) -> Result<()> {
        report.tally(transaction, planned(include_str!("review_authors.sql"), plan)).await
    }
}

/// The fragment for each column that the classic tables give an article.
fn columns(fragment: &'static str) -> Template {
    Template::each(fragment, ARTICLE_COLUMNS.iter().copied())
}

/// Leaves one row for each id and each link, and gives the articles their keys. Says which of them are merged.
async fn match_rows(tx: &Transaction<'_>, plan: &Plan, report: &mut Report) -> Result<Vec<i32>> {
    for entity in [ARTICLES, AUTHORS, JOURNALS, CATEGORIES] {
        entity.deduplicate(tx, report).await?;
    }
    let merged: Vec<i32> = planned(include_str!("match_articles.sql"), plan).value(tx).await?;
    // One that only other sources knew becomes classic as it stands.
    originals::keep(tx, &merged).await?;
    for (staged, links, columns) in
        [("staged_authorships", "bylines", "target, position"), ("staged_classifications", "classifications", "target")]
    {
        let several_files =
            sql("SELECT FROM {staged} HAVING min(file) < max(file)").fill("staged", staged).exists(tx).await?;
        let sift =
            sql(include_str!("sift_links.sql")).fill("staged", staged).fill("links", links).fill("columns", columns);
        report.tally(tx, sift.bind("several_files", several_files)).await?;
    }
    Ok(merged)
}

/// Fills `incoming_articles` with each article as its tables now have it, and checks what no reader can measure.
async fn complete_rows(tx: &Transaction<'_>, plan: &Plan, report: &mut Report) -> Result<()> {
    let complete = planned(include_str!("complete_rows.sql"), plan).fill("columns", columns("{name}"));
    let complete = complete.fill("kept", columns(KEPT_COLUMN)).fill("old", columns("old.{name}"));
    let complete = complete.fill("new", columns("new.{name}")).bind("described", ARTICLES.described);
    report.tally(tx, complete).await?;

    // A classic byline is many rows, in any order.
    for (what, limit, rows, length) in [
        ("byline", BYLINE, "bylines", "listed_authors"),
        ("list of categories", LABELS, "classifications", "cardinality(categories)"),
    ] {
        let too_long = sql(include_str!("too_long.sql")).fill("rows", rows).fill("length", length);
        if let Some(row) = too_long.bind("most", limit.most as i64).run(tx).await?.pop() {
            let excess = limit.excess(&format!("the {what} of {}", row.get::<_, &str>("id"))).at(row.get("line"));
            bail!("{}: {excess}", report.files[row.get::<_, i32>("file") as usize].name);
        }
    }
    Ok(())
}

/// Writes those that are not merged with other sources, and says which.
async fn write_articles(
    tx: &Transaction<'_>,
    plan: &Plan,
    changes: &mut ChangeSet,
    report: &mut Report,
) -> Result<Keys> {
    let keys = "SELECT coalesce(array_agg(key), '{}'), coalesce(array_agg(key) FILTER (WHERE what = 'updated'), '{}') \
                FROM incoming_articles WHERE what IS NOT NULL AND NOT is_merged AND NOT $is_first";
    let keys = planned(keys, plan).row(tx).await?;
    articles::remove(tx, &keys.get::<_, Vec<i32>>(1), changes).await?;
    let rows = "SELECT *, NULL::text[] AS schemes, NULL::text[] AS \"values\" FROM incoming_articles \
                WHERE what IS NOT NULL AND NOT is_merged";
    articles::insert(tx, sql(rows), changes).await?;

    analyze_changed(tx).await?;
    report.tally(tx, planned(include_str!("compare_bylines.sql"), plan)).await?;
    if !plan.is_first {
        authorships::remove(tx, sql(include_str!("old_authorships.sql")), changes).await?;
    }
    authorships::insert(tx, "article, author, position, stated", sql(include_str!("new_authorships.sql")), changes)
        .await?;
    Ok(if plan.is_first { Keys::All } else { keys.get::<_, Vec<i32>>(0).into_iter().collect() })
}

/// Where the tables are replaced, all that the load does not hold goes; for mirrored tables, what they alone brought.
async fn delete_missing(
    tx: &Transaction<'_>,
    plan: &Plan,
    changes: &mut ChangeSet,
    report: &mut Report,
) -> Result<Vec<i32>> {
    if !plan.replaces_tables && !plan.is_mirror {
        return Ok(Vec::new());
    }
    let missing = planned(include_str!("missing_articles.sql"), plan).row(tx).await?;
    let keys: Vec<i32> = missing.get("keys");
    report.deleted_articles += missing.get::<_, i64>("deleted") as u64;
    articles::remove(tx, &keys, changes).await?;
    let bylines = sql("SELECT article, author FROM lotka.authorships WHERE article = ANY ($keys)").bind("keys", &keys);
    authorships::remove(tx, bylines, changes).await?;
    if plan.replaces_tables {
        entities::delete_missing(tx, changes).await?;
    }
    Ok(keys)
}
