use anyhow::Result;

use super::job::LoadOptions;
use super::report::Report;
use crate::sources::formats::SourceFile;
use crate::store::stages::Stages;

/// Puts the pack's tables in place of the warehouse's. The load then goes on as an upgrade does.
pub async fn open(_: Stages<'_>, _: SourceFile, _: &LoadOptions, _: &mut Report) -> Result<()> {
    anyhow::bail!("not built yet")
}
