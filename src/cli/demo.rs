use anyhow::{Result, bail};

use super::load::load;
use crate::generate::{Size, write_demo};
use crate::load::demo;
use crate::load::job::LoadOptions;
use crate::load::mirror::changed_tables;
use crate::load::report::Outcome;
use crate::sources::discovery::Sources;
use crate::store::Address;

const ARTICLES: u64 = 20_000;
const SEED: u64 = 1;

/// Makes the warehouse hold the demo's corpus and nothing else.
pub async fn prepare(warehouse: &Address, options: LoadOptions) -> Result<()> {
    if changed_tables(warehouse, &options).await?.is_some() {
        bail!(
            "{warehouse} holds classic tables, which the demo's invented people must not mix with; use an empty database"
        );
    }
    let options = LoadOptions { replace: true, ..options };
    if demo::is_current(warehouse, &options).await? {
        return Ok(());
    }
    tracing::info!("preparing the demo's {ARTICLES} invented articles");
    // The tables give the ids that the documentation uses, and the works merge with them.
    let (tables, works) = (tempfile::tempdir()?, tempfile::tempdir()?);
    write_demo(tables.path(), works.path(), Size::with_default_links(ARTICLES), SEED)?;
    let sources = Sources::demo(&[tables.path(), works.path()])?;
    let report = load(warehouse, sources.into(), options.clone()).await?;
    if matches!(report.outcome, Outcome::Changed | Outcome::Unchanged) {
        demo::remember(warehouse, &options, &report.data_version).await?;
    }
    Ok(())
}
