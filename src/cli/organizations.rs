use anyhow::Result;

use super::decisions::{DecisionFlags, Output, decide, list, show};
use super::stores::StoreArgs;
use crate::domain::correction::AnyDecision;
use crate::load::curation::Request;
use crate::query::organizations::explanation;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make two organisations one; the second id then redirects to the first
    Merge {
        /// The one that stays, by its id or whole name
        organization: String,
        /// The one that is merged away
        other: String,
        #[command(flatten)]
        flags: DecisionFlags,
    },
    /// Say which organisations an address is of, on every article that has it
    Assign {
        /// The whole address, as `lotka organizations explain` shows it
        address: String,
        /// Each by its id or whole name
        #[arg(required_unless_present = "none")]
        organizations: Vec<String>,
        /// It is the address of no organisation
        #[arg(long, conflicts_with = "organizations")]
        none: bool,
        #[command(flatten)]
        flags: DecisionFlags,
    },
    /// Take back a merge or an assignment
    Undo {
        /// The decision's number, as `lotka organizations decisions` lists it
        number: i32,
        #[command(flatten)]
        flags: DecisionFlags,
    },
    /// List an organisation's addresses, or those that hold a text, and say how each was read
    Explain {
        /// An organisation's id or whole name, or some or all of an address
        text: String,
        /// The most addresses to show
        #[arg(long, env = "LOTKA_LIMIT", default_value_t = explanation::DEFAULT_LIMIT, value_name = "N")]
        #[arg(value_parser = clap::value_parser!(i64).range(1..))]
        limit: i64,
        #[command(flatten)]
        output: Output,
    },
    /// List the merges and assignments in force; `lotka export --to curation` writes them for `lotka load`
    Decisions(Output),
}

pub async fn run(command: Command, stores: &StoreArgs) -> Result<()> {
    match command {
        Command::Merge { organization, other, flags } => {
            decide(Request::MergeOrganizations { organization, other }, flags, stores).await
        }
        Command::Assign { address, organizations, flags, .. } => {
            decide(Request::AssignAddress { address, organizations }, flags, stores).await
        }
        Command::Undo { number, flags } => decide(Request::Undo(number), flags, stores).await,
        Command::Explain { text, limit, output } => {
            show(stores, async |data| output.of(&explanation::of(data, &text, limit).await?)).await
        }
        Command::Decisions(output) => list(stores, output, |one| matches!(one, AnyDecision::Organizations(_))).await,
    }
}
