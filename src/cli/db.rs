use anyhow::{Context, Result};

use super::stores::StoreArgs;
use super::terminal::say;
use crate::store::embedded;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a libpq URL for the running embedded server, as in: psql "$(lotka db url)"
    Url(Which),
    /// Stop the embedded server, even if Lotka is using it
    Stop(Which),
}

#[derive(clap::Args)]
pub struct Which {
    /// The demo's server
    #[arg(long, env = "LOTKA_DEMO", value_parser = clap::builder::BoolishValueParser::new())]
    demo: bool,
}

pub async fn run(command: Command, stores: StoreArgs, given: &clap::ArgMatches) -> Result<()> {
    let (Command::Url(which) | Command::Stop(which)) = &command;
    let stores = if which.demo { stores.for_demo(given) } else { stores };
    if stores.names_a_database() {
        tracing::warn!("`lotka db` is about the embedded PostgreSQL, and not the one that DATABASE_URL names");
    }
    let data_dir = stores.data_dir()?;
    let not_running = format!("no embedded PostgreSQL is running in {}", data_dir.display());
    match command {
        Command::Url(_) => {
            let advice = "it runs while `lotka serve` does, and the demo's is reached with --demo";
            say(embedded::running_url(&data_dir).await?.with_context(|| format!("{not_running}; {advice}"))?);
        }
        Command::Stop(_) if embedded::stop(&data_dir).await? => say("Stopped the embedded PostgreSQL."),
        Command::Stop(_) => say(format_args!("Nothing to stop: {not_running}.")),
    }
    Ok(())
}
