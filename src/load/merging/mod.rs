//! Clusters the records that changed with those that share a key with them, and fuses each cluster into an article.
//!
//! An article is a function of its records alone, so the order in which sources are loaded does not matter.

mod clusters;
mod fused;
mod journals;

use anyhow::Result;
use foldhash::HashSet;
use tokio_postgres::Transaction;

use super::articles;
use super::links::Links;
use super::organizations::addresses::NewAddresses;
use super::people::bylines::Bylines;
use super::plan::Plan;
use super::records::Changed;
use super::report::Report;
use crate::derive::change_set::ChangeSet;
use crate::store::script::sql;

/// Where what the fused articles say goes, beside their own rows.
pub struct Outputs<'a> {
    pub bylines: &'a mut Bylines,
    pub addresses: &'a mut NewAddresses,
    pub links: &'a mut Links,
    pub changes: &'a mut ChangeSet,
}

pub async fn merge(
    tx: &Transaction<'_>,
    plan: &Plan,
    records: &Changed,
    outputs: Outputs<'_>,
    report: &mut Report,
) -> Result<()> {
    let Outputs { bylines, addresses, links, changes } = outputs;
    let Changed { written, unsettled, articles, deleted_articles, .. } = records;
    let is_settled = [written, unsettled, articles, deleted_articles].iter().all(|keys| keys.is_empty());
    if is_settled && changes.journals.is_empty() && changes.categories.is_empty() {
        return Ok(());
    }
    let (affected, by_title) = clusters::find(tx, plan, records).await?;
    let placing = sql(include_str!("place_clusters.sql")).bind("records", affected.listed()).bind("articles", articles);
    let placed = placing.bind("last_deleted", deleted_articles.iter().max()).row(tx).await?;
    // A removal only finds again what was reported when it was loaded.
    count_merges(tx, records, if plan.removal.is_some() { Vec::new() } else { by_title }, report).await?;

    let outgoing: Vec<i32> = placed.get("outgoing");
    articles::remove(tx, &outgoing, changes).await?;
    let (named, names): (Vec<_>, Vec<_>) = fused::write(tx, bylines, addresses, links).await?.into_iter().unzip();
    bylines.vacate(tx, &outgoing, (placed.get("formers"), placed.get("heirs")), changes).await?;
    journals::resolve(tx, changes).await?;
    articles::insert(tx, sql(include_str!("articles.sql")), changes).await?;
    sql(include_str!("finish.sql"))
        .bind("replace", plan.replaces_tables)
        .bind("named", named)
        .bind("names", names)
        .run(tx)
        .await
        .map(drop)
}

/// A new record that joins an article of another is merged, and not added.
async fn count_merges(
    tx: &Transaction<'_>,
    records: &Changed,
    by_title: Vec<(i32, i32)>,
    report: &mut Report,
) -> Result<()> {
    let outcome = sql(include_str!("outcome.sql")).row(tx).await?;
    let joined: HashSet<i32> = outcome.get::<_, Vec<i32>>("joined").into_iter().collect();
    for &(_, file) in records.added.iter().filter(|(record, _)| joined.contains(record)) {
        report.files[file].added -= 1;
        report.files[file].merged += 1;
    }
    report.deleted_articles += outcome.get::<_, i64>("deleted") as u64;
    if !by_title.is_empty() {
        let (ones, others): (Vec<i32>, Vec<i32>) = by_title.into_iter().unzip();
        let pairs = sql(include_str!("merged_by_title.sql")).bind("ones", ones).bind("others", others);
        for pair in pairs.bind("written", &records.written).run(tx).await? {
            report.merged_by_title.push(serde_json::from_str(pair.get(0))?);
        }
        let subject = "Records that share no identifier with another, and were merged by title, year and first author";
        report.note_count(subject, report.merged_by_title.len() as u64);
    }
    Ok(())
}
