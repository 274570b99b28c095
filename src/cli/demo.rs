use anyhow::{Result, bail};

use super::load::load;
use crate::generate::{Size, write_tables};
use crate::load::job::LoadOptions;
use crate::load::mirror::changed_tables;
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
    tracing::info!("preparing the demo's {ARTICLES} invented articles");
    let folder = tempfile::tempdir()?;
    write_tables(folder.path(), Size::with_default_links(ARTICLES), SEED, |_| ())?;
    load(warehouse, Sources::demo(folder.path())?.into(), LoadOptions { replace: true, ..options }).await.map(drop)
}
