//! What the commands that make, undo and list decisions have in common.

use anyhow::Result;
use clap::builder::BoolishValueParser;
use tokio_postgres::Transaction;

use super::load::{LoadFlags, load_and_sync};
use super::stores::StoreArgs;
use super::terminal::{say, unless_stopped};
use crate::domain::correction::AnyDecision;
use crate::load::curation::Request;
use crate::load::job::Task;
use crate::query::decisions;
use crate::store::snapshot_of;

#[derive(clap::Args)]
pub struct Output {
    /// Print JSON
    #[arg(long, env = "LOTKA_JSON", value_parser = BoolishValueParser::new())]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct ChangeFlags {
    /// Report what would happen, and store nothing
    #[arg(long, env = "LOTKA_DRY_RUN", value_parser = BoolishValueParser::new())]
    dry_run: bool,
    #[command(flatten)]
    output: Output,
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

impl ChangeFlags {
    pub fn for_load(&self) -> LoadFlags {
        LoadFlags::reporting(self.dry_run, self.output.json)
    }
}

impl Output {
    pub fn of(&self, shown: &(impl serde::Serialize + ToString)) -> Result<String> {
        Ok(if self.json { serde_json::to_string_pretty(shown)? } else { shown.to_string() })
    }
}

pub async fn decide(request: Request, flags: DecisionFlags, stores: &StoreArgs) -> Result<()> {
    let mut load_flags = LoadFlags::reporting(flags.dry_run, flags.output.json);
    load_flags.keep_author_stats = flags.keep_author_stats;
    load_and_sync(Task::Decide(request).into(), &load_flags, stores).await
}

pub async fn show(stores: &StoreArgs, describe: impl AsyncFnOnce(&Transaction<'_>) -> Result<String>) -> Result<()> {
    let warehouse = unless_stopped(stores.warehouse()).await?;
    let mut client = warehouse.address.connect_for_copy().await?;
    say(unless_stopped(describe(&snapshot_of(&mut client).await?)).await?);
    Ok(())
}

pub async fn list(stores: &StoreArgs, output: Output, is_listed: fn(&AnyDecision) -> bool) -> Result<()> {
    let describe = async |data: &Transaction<'_>| {
        let all = decisions::all(data).await?;
        let listed = all.iter().filter(|(_, one)| is_listed(one)).map(|(&number, one)| one.summary(number));
        Ok(match &listed.collect::<Vec<_>>()[..] {
            listed if output.json => serde_json::to_string_pretty(listed)?,
            [] => "No decision is in force.".to_owned(),
            listed => listed.iter().map(|one| format!("{}  {one}", one.decided_at())).collect::<Vec<_>>().join("\n"),
        })
    };
    show(stores, describe).await
}
