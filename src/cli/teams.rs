use anyhow::Result;
use clap::builder::BoolishValueParser;

use super::load::{LoadFlags, load_and_sync};
use super::stores::StoreArgs;
use super::terminal::{say, unless_stopped};
use crate::domain::team::Period;
use crate::load::job::Task;
use crate::load::teams::{Request, listing};
use crate::store::snapshot_of;

const YEARS: std::ops::RangeInclusive<i64> = 1000..=2200;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the teams, with their members and those who are not yet found
    List {
        /// Only this one, by its id or name
        team: Option<String>,
        /// Print a table that `lotka load` takes, in place of text or JSON
        #[arg(long, env = "LOTKA_CSV", value_parser = BoolishValueParser::new())]
        csv: bool,
        #[command(flatten)]
        output: Output,
    },
    /// Put authors in a team, which is made if it is new, or change their years
    Add {
        /// Its name or id
        team: String,
        /// An author's id or ORCID, or scopus:, openalex: or researcherid: and an id
        #[arg(required = true, value_name = "AUTHOR")]
        authors: Vec<String>,
        /// The first year whose articles count for the team
        #[arg(long, env = "LOTKA_FROM_YEAR", value_name = "YEAR", value_parser = clap::value_parser!(i32).range(YEARS))]
        from_year: Option<i32>,
        /// The last year whose articles count for the team
        #[arg(long, env = "LOTKA_TO_YEAR", value_name = "YEAR", value_parser = clap::value_parser!(i32).range(YEARS))]
        to_year: Option<i32>,
        #[command(flatten)]
        flags: ChangeFlags,
    },
    /// Take authors out of a team, or with none named, remove the team
    Remove {
        /// Its name or id
        team: String,
        #[arg(value_name = "AUTHOR")]
        authors: Vec<String>,
        #[command(flatten)]
        flags: ChangeFlags,
    },
}

#[derive(clap::Args)]
pub struct Output {
    /// Print JSON
    #[arg(long, env = "LOTKA_JSON", value_parser = BoolishValueParser::new())]
    json: bool,
}

#[derive(clap::Args)]
pub struct ChangeFlags {
    /// Report what would happen, and store nothing
    #[arg(long, env = "LOTKA_DRY_RUN", value_parser = BoolishValueParser::new())]
    dry_run: bool,
    #[command(flatten)]
    output: Output,
}

pub async fn run(command: Command, stores: &StoreArgs) -> Result<()> {
    let (request, flags) = match command {
        Command::List { team, csv, output } => return list(team.as_deref(), csv, output, stores).await,
        Command::Add { team, authors, from_year, to_year, flags } => {
            (Request::Add { team, authors, period: Period { from_year, to_year } }, flags)
        }
        Command::Remove { team, authors, flags } => (Request::Remove { team, authors }, flags),
    };
    load_and_sync(Task::Team(request).into(), &LoadFlags::reporting(flags.dry_run, flags.output.json), stores).await
}

async fn list(team: Option<&str>, csv: bool, Output { json }: Output, stores: &StoreArgs) -> Result<()> {
    let warehouse = unless_stopped(stores.warehouse()).await?;
    let mut client = warehouse.address.connect_for_copy().await?;
    let teams = unless_stopped(listing::of(&snapshot_of(&mut client).await?, team)).await?;
    match &teams[..] {
        all if csv => say(listing::as_table(all)?.trim_end()),
        all if json => say(serde_json::to_string_pretty(all)?),
        [] => say("There is no team. `lotka teams add` makes one, and `lotka load` takes a table of them."),
        all => all.iter().for_each(say),
    }
    Ok(())
}
