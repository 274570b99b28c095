use anyhow::Result;

use super::decisions::{DecisionFlags, Output, decide, list, show};
use super::stores::StoreArgs;
use crate::domain::correction::AnyDecision;
use crate::load::curation::Request;
use crate::query::explanation;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make two authors one; the second id then redirects to the first
    Merge {
        /// The id that stays
        author: String,
        /// The id that is merged away
        other: String,
        #[command(flatten)]
        flags: DecisionFlags,
    },
    /// Give some of an author's articles to a new author
    Split {
        author: String,
        /// The articles that are someone else's, by id or DOI; may be repeated
        #[arg(long, required = true, value_name = "ID,ID")]
        articles: Vec<String>,
        #[command(flatten)]
        flags: DecisionFlags,
    },
    /// Take back a merge or a split
    Undo {
        /// The decision's number, as `lotka authors decisions` lists it
        number: i32,
        #[command(flatten)]
        flags: DecisionFlags,
    },
    /// Say why an author's articles are together
    Explain {
        author: String,
        #[command(flatten)]
        output: Output,
    },
    /// List the merges and splits in force; `lotka export --to curation` writes them for `lotka load`
    Decisions(Output),
}

pub async fn run(command: Command, stores: &StoreArgs) -> Result<()> {
    match command {
        Command::Merge { author, other, flags } => decide(Request::Merge { author, other }, flags, stores).await,
        Command::Split { author, articles, flags } => decide(Request::Split { author, articles }, flags, stores).await,
        Command::Undo { number, flags } => decide(Request::Undo(number), flags, stores).await,
        Command::Explain { author, output } => {
            show(stores, async |data| output.of(&explanation::of(data, &author).await?)).await
        }
        Command::Decisions(output) => list(stores, output, |one| matches!(one, AnyDecision::Authors(_))).await,
    }
}
