use anyhow::Result;

use super::stores::StoreArgs;

#[derive(clap::Args)]
pub struct Args {}

pub async fn run(_: Args, _: &StoreArgs) -> Result<()> {
    anyhow::bail!("not built yet")
}
