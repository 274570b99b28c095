//! Brings all that is derived from articles, bylines and links up to date, and publishes a new version.

mod profiles;
mod shelves;

use anyhow::Result;

use super::steps::{Steps, nesting_loops};
use super::{datasets, links};

pub const ANY_CHANGE: &str = "SELECT FROM changed UNION ALL SELECT FROM relinked UNION ALL SELECT FROM restated \
                              UNION ALL SELECT FROM stirred UNION ALL SELECT FROM vacated";
const SHELVING: &str = "shelving articles";
const FIGURING: &str = "computing author figures";

/// Says whether anything changed.
pub async fn write(steps: &mut Steps<'_>, sources_changed: bool, first_load: bool) -> Result<bool> {
    let all_links = links::count(steps).await?;
    steps.settings.push(("{all_links}", all_links.to_string()));
    datasets::derive(steps).await?;
    let figures_changed = sources_changed || steps.exists(ANY_CHANGE).await?;
    if !figures_changed && !steps.exists("SELECT FROM stirred_nodes UNION ALL SELECT FROM enriched").await? {
        return Ok(false);
    }

    steps.run(SHELVING, include_str!("analyze_sources.sql")).await?;
    steps.timed(SHELVING, nesting_loops(steps.transaction, true, shelves::restock(steps))).await?;
    if figures_changed {
        steps.run(FIGURING, include_str!("start_profiles.sql")).await?;
        steps.timed(FIGURING, nesting_loops(steps.transaction, true, profiles::write(steps.transaction))).await?;
        steps.run(FIGURING, include_str!("note_profiles.sql")).await?;
        steps.run("ranking", include_str!("write_ranks.sql")).await?;
        steps.run("totalling", include_str!("write_totals.sql")).await?;
    }
    steps.run("listing words", include_str!("write_words.sql")).await?;
    if first_load {
        steps.run("indexing", include_str!("indexes.sql")).await?;
    }
    steps.run("publishing", include_str!("publish.sql")).await?;
    Ok(true)
}
