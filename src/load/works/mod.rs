//! Records from any source but the classic tables: stored, matched with each other, and fused into articles.
//!
//! An article is a function of its records alone, so the order in which sources are loaded does not matter.
//! A classic article joins in once it shares a key with a record. Its own values then move to `classic_originals`,
//! and are put back for as long as a load of classic tables works on it.

mod clusters;
mod fused;
mod journals;
mod records;

use anyhow::Result;

pub use records::stage;

use super::links::Sorter;
use super::steps::Steps;

/// Finds a row if a load has anything to do here.
pub const ANY: &str = "SELECT FROM staged_records UNION ALL SELECT FROM lotka.records \
                       UNION ALL SELECT FROM lotka.crossref_facts WHERE body IS NOT NULL OR NOT applied";

pub async fn before_classic(steps: &mut Steps<'_>) -> Result<()> {
    let shared = [("{hashed_key}", records::HASHED_KEY), ("{drop_records}", include_str!("sql/drop.sql"))];
    steps.settings.extend(shared.map(|(name, sql)| (name, sql.to_owned())));
    steps.run("finding repeated records", include_str!("sql/sift.sql")).await?;
    records::restage(steps, include_str!("sql/versions.sql")).await?;
    steps.run("writing records", include_str!("sql/write_records.sql")).await?;
    steps.run("writing records", include_str!("sql/drop_records.sql")).await?;
    steps.run("separating classic articles", include_str!("sql/restore_classic.sql")).await
}

pub async fn after_classic(steps: &mut Steps<'_>) -> Result<()> {
    steps.run("matching classic articles", include_str!("sql/adopt_classic.sql")).await?;
    records::restage(steps, include_str!("sql/classic_as_works.sql")).await?;
    steps.run("writing records", include_str!("sql/write_records.sql")).await
}

pub async fn conclude(steps: &mut Steps<'_>, sources_changed: bool, links: &mut Sorter) -> Result<()> {
    if !sources_changed {
        return steps.run("merging", include_str!("sql/undo_restore.sql")).await;
    }
    clusters::find(steps).await?;
    steps.run("merging", include_str!("sql/place_clusters.sql")).await?;
    fused::stage(steps, links).await?;
    journals::resolve(steps).await?;
    steps.run("writing articles", include_str!("sql/write_articles.sql")).await?;
    steps.run("writing articles", include_str!("sql/vacate_bylines.sql")).await
}
