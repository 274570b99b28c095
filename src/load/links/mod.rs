//! Citation links: from files of pairs, from the records of articles, and from the enrichment of datasets.
//!
//! A link is kept between the names that its source gave, and the names are attached to articles apart from that.
//! So links may come before or after their articles, and merging two articles rewrites no link from a file.

mod counts;
mod nodes;
mod sorter;

use anyhow::Result;

pub use sorter::Sorter;

use super::bulk::Batches;
use super::steps::Steps;
use crate::domain::link::{End, Link};
use crate::domain::work::Work;

const BATCH: i32 = 5_000;
/// Past this share of the articles, all are counted afresh and the graph is rebuilt.
const WHOLESALE: &str = "SELECT FROM lotka.warehouse WHERE outdated OR 4 * (SELECT count(*) FROM stirred_nodes) + \
                         4 * (SELECT count(*) FROM rewritten) > articles";
const ANY_STIRRED: &str = "SELECT FROM (SELECT FROM stirred_nodes UNION ALL SELECT FROM rewritten UNION ALL SELECT FROM unstated) stirred \
                           WHERE EXISTS (SELECT FROM lotka.nodes UNION ALL SELECT FROM stirred_nodes)";

/// Takes the links that a fused article's records state.
pub fn state(sorter: &mut Sorter, article: i32, work: &Work) -> Result<()> {
    let cites: Vec<End> = work.references.iter().filter_map(|reference| End::of(&reference.identifiers)).collect();
    let cited_by: Vec<End> = work.cited_by.chunks(1).filter_map(End::of).collect();
    sorter.add_stated(article, &cites, &cited_by)
}

/// Runs once articles and identifiers are written.
pub async fn write(steps: &mut Steps<'_>, mut sorter: Sorter, replace: bool) -> Result<()> {
    let has_nodes = steps.exists("SELECT FROM lotka.nodes").await?;
    if has_nodes {
        withdraw_stated(steps, &mut sorter).await?;
    }
    add_dataset_citations(steps, &mut sorter).await?;
    if !sorter.is_empty() || (has_nodes && replace) {
        nodes::write(steps, sorter, replace).await?;
    }
    if steps.exists(ANY_STIRRED).await? {
        let wholesale = steps.exists(WHOLESALE).await?;
        steps.run("attaching links to articles", &sized(include_str!("sql/attach.sql"), wholesale)).await?;
    }
    Ok(())
}

/// Runs once bylines are written too. It leaves the articles that it counted in `recounted`, or says that it counted all.
pub async fn count(steps: &mut Steps<'_>) -> Result<bool> {
    if !steps.exists(ANY_STIRRED).await? {
        return Ok(false);
    }
    let wholesale = steps.exists(WHOLESALE).await?;
    steps.run("counting links", &sized(include_str!("sql/start_counts.sql"), wholesale)).await?;
    counts::write(steps.transaction).await?;
    steps.run("counting links", &sized(include_str!("sql/apply_counts.sql"), wholesale)).await?;
    Ok(wholesale)
}

fn sized(sql: &str, wholesale: bool) -> String {
    sql.replace("{wholesale}", &wholesale.to_string())
}

async fn withdraw_stated(steps: &Steps<'_>, sorter: &mut Sorter) -> Result<()> {
    steps.transaction.batch_execute("ANALYZE unstated").await?;
    let query = "SELECT key, coalesce(cites, '{}'), coalesce(cited_by, '{}') FROM lotka.nodes \
                 WHERE key >= 0 AND key IN (SELECT article FROM unstated)";
    let batches = Batches::of(steps.transaction, query, BATCH).await?;
    while let Some(rows) = batches.next().await? {
        for row in rows {
            row.get::<_, Vec<i64>>(1).into_iter().try_for_each(|cited| sorter.remove(row.get(0), cited))?;
            row.get::<_, Vec<i64>>(2).into_iter().try_for_each(|citing| sorter.remove(citing, row.get(0)))?;
        }
    }
    Ok(())
}

async fn add_dataset_citations(steps: &Steps<'_>, sorter: &mut Sorter) -> Result<()> {
    let batches =
        Batches::of(steps.transaction, &steps.filled(include_str!("sql/dataset_citations.sql")), BATCH).await?;
    while let Some(rows) = batches.next().await? {
        for row in rows {
            let [citing, cited] = ["link", "subject"].map(|column| End::named(row.get(column)));
            sorter
                .add(&Link { citing: &citing, cited: &cited, year: row.get("year"), is_self_citation: false }, None)?;
        }
    }
    Ok(())
}
