use anyhow::Result;
use clap::builder::BoolishValueParser;

use super::decisions::{ChangeFlags, Output, show};
use super::load::load_and_sync;
use super::stores::StoreArgs;
use crate::domain::team::Period;
use crate::load::job::Task;
use crate::load::teams::listing::{self, Listed};
use crate::load::teams::{Request, YEARS};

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

pub async fn run(command: Command, stores: &StoreArgs) -> Result<()> {
    let (request, flags) = match command {
        Command::List { team, csv, output } => {
            return show(stores, async |data| describe(&listing::of(data, team.as_deref()).await?, csv, &output)).await;
        }
        Command::Add { team, authors, from_year, to_year, flags } => {
            (Request::Add { team, authors, period: Period { from_year, to_year } }, flags)
        }
        Command::Remove { team, authors, flags } => (Request::Remove { team, authors }, flags),
    };
    load_and_sync(Task::Team(request).into(), &flags.for_load(), stores).await
}

fn describe(teams: &[Listed], csv: bool, output: &Output) -> Result<String> {
    Ok(match teams {
        all if csv => listing::as_table(all)?.trim_end().to_owned(),
        all if output.json => serde_json::to_string_pretty(all)?,
        [] => "There is no team. `lotka teams add` makes one, and `lotka load` takes a table of them.".to_owned(),
        all => all.iter().map(Listed::to_string).collect::<Vec<_>>().join("\n"),
    })
}
