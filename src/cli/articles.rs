use anyhow::Result;
use indicatif::HumanCount;

use super::decisions::{DecisionFlags, Output, decide, list};
use super::stores::StoreArgs;
use super::terminal::{say, unless_stopped};
use crate::domain::correction::AnyDecision;
use crate::load::curation::Request;
use crate::query::duplicates;
use crate::query::listing::Listed;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the articles that may be one work, and the records that were merged by title alone
    Doubts {
        /// The most pairs to show
        #[arg(long, env = "LOTKA_LIMIT", default_value = "20", value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        limit: u32,
        #[command(flatten)]
        output: Output,
    },
    /// Say that two articles are one work; the newer id then redirects to the older
    Merge(Pair),
    /// Say that two records are not one work, whether or not they are merged now
    Split(Pair),
    /// Take back a merge or a split
    Undo {
        /// The decision's number, as `lotka articles decisions` lists it
        number: i32,
        #[command(flatten)]
        flags: DecisionFlags,
    },
    /// List the merges and splits in force; `lotka export --to curation` writes them for `lotka load`
    Decisions(Output),
}

#[derive(clap::Args)]
pub struct Pair {
    /// The id of an article or of one of its records, or a DOI that only one article has
    article: String,
    /// Likewise
    other: String,
    #[command(flatten)]
    flags: DecisionFlags,
}

pub async fn run(command: Command, stores: &StoreArgs) -> Result<()> {
    let (request, flags) = match command {
        Command::Doubts { limit, output } => return unless_stopped(doubts(limit, &output, stores)).await,
        Command::Decisions(output) => return list(stores, output, |one| matches!(one, AnyDecision::Articles(_))).await,
        Command::Merge(Pair { article, other, flags }) => (Request::MergeArticles { article, other }, flags),
        Command::Split(Pair { article, other, flags }) => (Request::SplitArticles { article, other }, flags),
        Command::Undo { number, flags } => (Request::Undo(number), flags),
    };
    decide(request, flags, stores).await
}

async fn doubts(limit: u32, output: &Output, stores: &StoreArgs) -> Result<()> {
    let warehouse = stores.warehouse().await?;
    let page = duplicates::doubts(None).page(&warehouse.reader(), None, limit as usize).await?.value;
    let (count, shown) = page.map_or((0, Vec::new()), |page| (page.count as u64, page.items));
    if output.json {
        say(serde_json::to_string_pretty(&shown)?);
    } else if shown.is_empty() {
        say("No two articles seem to be one work, and no merge rests on a title alone.");
    } else {
        shown.iter().for_each(say);
    }
    if count > shown.len() as u64 {
        tracing::info!("there are {} pairs; raise --limit for more", HumanCount(count));
    }
    Ok(())
}
