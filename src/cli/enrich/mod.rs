mod crossref;

use anyhow::Result;

use super::stores::StoreArgs;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Ask Crossref for the type, citation count, journal and year of each article with a DOI
    Crossref(crossref::Args),
}

pub async fn run(command: Command, stores: &StoreArgs) -> Result<()> {
    match command {
        Command::Crossref(args) => crossref::run(args, stores).await,
    }
}
