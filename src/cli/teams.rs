use anyhow::Result;

use super::stores::StoreArgs;

#[derive(clap::Subcommand)]
pub enum Command {
    List,
}

pub async fn run(_: Command, _: &StoreArgs) -> Result<()> {
    Ok(())
}
