use anyhow::Result;
use clap::builder::BoolishValueParser;
use tokio_postgres::Transaction;

use super::load::{LoadFlags, load_and_sync};
use super::stores::StoreArgs;
use super::terminal::{say, unless_stopped};
use crate::load::curation::Request;
use crate::load::job::Task;
use crate::query::{decisions, explanation};
use crate::store::snapshot_of;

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

#[derive(clap::Args)]
pub struct Output {
    /// Print JSON
    #[arg(long, env = "LOTKA_JSON", value_parser = BoolishValueParser::new())]
    json: bool,
}

#[derive(clap::Args)]
pub struct DecisionFlags {
    /// Report what would happen, and store nothing
    #[arg(long, env = "LOTKA_DRY_RUN", value_parser = BoolishValueParser::new())]
    dry_run: bool,
    /// Go on ranking everyone else on the figures stored in a classic author table
    #[arg(long, env = "LOTKA_KEEP_AUTHOR_STATS", value_parser = BoolishValueParser::new())]
    keep_author_stats: bool,
    #[command(flatten)]
    output: Output,
}

pub async fn run(command: Command, stores: &StoreArgs) -> Result<()> {
    let (request, flags) = match command {
        Command::Merge { author, other, flags } => (Request::Merge { author, other }, flags),
        Command::Split { author, articles, flags } => (Request::Split { author, articles }, flags),
        Command::Undo { number, flags } => (Request::Undo(number), flags),
        Command::Explain { author, output } => {
            return show(stores, async |data| explain(data, &author, output).await).await;
        }
        Command::Decisions(output) => return show(stores, async |data| list(data, output).await).await,
    };
    let mut load_flags = LoadFlags::reporting(flags.dry_run, flags.output.json);
    load_flags.keep_author_stats = flags.keep_author_stats;
    load_and_sync(Task::Decide(request).into(), &load_flags, stores).await
}

async fn show(stores: &StoreArgs, describe: impl AsyncFnOnce(&Transaction<'_>) -> Result<String>) -> Result<()> {
    let warehouse = unless_stopped(stores.warehouse()).await?;
    let mut client = warehouse.address.connect_for_copy().await?;
    say(unless_stopped(describe(&snapshot_of(&mut client).await?)).await?);
    Ok(())
}

async fn explain(data: &Transaction<'_>, author: &str, Output { json }: Output) -> Result<String> {
    let explanation = explanation::of(data, author).await?;
    Ok(if json { serde_json::to_string_pretty(&explanation)? } else { explanation.to_string() })
}

async fn list(data: &Transaction<'_>, Output { json }: Output) -> Result<String> {
    let summaries: Vec<_> = decisions::all(data).await?.iter().map(|(&number, one)| one.summary(number)).collect();
    Ok(match &summaries[..] {
        all if json => serde_json::to_string_pretty(all)?,
        [] => "No decision is in force.".to_owned(),
        all => all.iter().map(|one| format!("{}  {one}", one.decided_at)).collect::<Vec<_>>().join("\n"),
    })
}
