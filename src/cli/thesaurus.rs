use anyhow::Result;
use clap::builder::BoolishValueParser;

use super::decisions::{ChangeFlags, Output, show};
use super::load::{ThesaurusFor, load_and_sync};
use super::stores::StoreArgs;
use super::terminal::{say, unless_stopped};
use crate::domain::spreadsheet::guarded;
use crate::domain::suggestions::Suggestion;
use crate::domain::thesaurus::{Replacement, Rule};
use crate::load::job::Task;
use crate::load::thesaurus::Request;
use crate::query::selection::Selection;
use crate::query::{suggestions, thesaurus};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a thesaurus of plurals, hyphens and acronyms, to look through and give to `lotka load`
    Suggest,
    /// List the labels and their replacements
    List {
        /// Print a table that `lotka load` takes, in place of text or JSON
        #[arg(long, env = "LOTKA_CSV", value_parser = BoolishValueParser::new())]
        csv: bool,
        #[command(flatten)]
        output: Output,
    },
    /// Replace one label by another, or drop it
    Add {
        label: String,
        /// Its replacement, or "" to drop it
        replace_by: String,
        #[command(flatten)]
        flags: Flags,
    },
    /// Have labels count as themselves again
    Remove {
        #[arg(required = true, value_name = "LABEL")]
        labels: Vec<String>,
        #[command(flatten)]
        flags: Flags,
    },
    /// Remove every label of every thesaurus, or of the one that --thesaurus-for names
    Clear(Flags),
}

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    vocabulary: ThesaurusFor,
    #[command(flatten)]
    change: ChangeFlags,
}

pub async fn run(command: Command, stores: &StoreArgs) -> Result<()> {
    let (request, Flags { vocabulary, change }) = match command {
        Command::Suggest => return unless_stopped(suggest(stores)).await,
        Command::List { csv, output } => {
            return show(stores, async |data| describe(&thesaurus::stored(data).await?, csv, &output)).await;
        }
        Command::Add { label, replace_by, flags } => {
            let rule = Replacement::new(None, &label, &replace_by).map_err(anyhow::Error::msg)?;
            (Request::Change { add: vec![rule], remove: Vec::new() }, flags)
        }
        Command::Remove { labels, flags } => (Request::Change { add: Vec::new(), remove: labels }, flags),
        Command::Clear(flags) => (Request::Clear, flags),
    };
    let mut flags = change.for_load();
    flags.vocabulary = vocabulary;
    load_and_sync(Task::Thesaurus(request).into(), &flags, stores).await
}

async fn suggest(stores: &StoreArgs) -> Result<()> {
    let warehouse = stores.warehouse().await?;
    let found = suggestions::all(&Selection::of_everything(&warehouse.engine()).await?).await?;
    if found.is_empty() {
        tracing::info!("no keyword seems to be another's plural, acronym or spelling");
    }
    let cells = |Suggestion { label, replace_by, reason, articles }| {
        [label, replace_by, format!("{reason:?}").to_lowercase(), articles.to_string()]
    };
    say(table(["label", "replace_by", "reason", "articles"], found.into_iter().map(cells))?);
    Ok(())
}

fn describe(rules: &[Rule], csv: bool, output: &Output) -> Result<String> {
    let cells = |rule: &Rule| {
        [rule.vocabulary.name(), &rule.label, rule.replace_by.as_deref().unwrap_or_default()].map(str::to_owned)
    };
    let line = |Rule { vocabulary, label, replace_by }: &Rule| match replace_by {
        Some(replace_by) => format!("{}: {label:?} is replaced by {replace_by:?}", vocabulary.in_prose()),
        None => format!("{}: {label:?} is dropped", vocabulary.in_prose()),
    };
    Ok(match rules {
        all if csv => table(["vocabulary", "label", "replace by"], all.iter().map(cells))?,
        all if output.json => serde_json::to_string_pretty(all)?,
        [] => "There is no thesaurus. `lotka thesaurus suggest` drafts one, and `lotka load` takes it.".to_owned(),
        all => all.iter().map(line).collect::<Vec<_>>().join("\n"),
    })
}

fn table<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Result<String> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(header)?;
    for row in rows {
        table.write_record(row.iter().map(|cell| guarded(cell).into_owned()))?;
    }
    Ok(String::from_utf8(table.into_inner()?)?.trim_end().to_owned())
}
