use anyhow::Result;

use super::decisions::{ChangeFlags, Output};
use super::load::load_and_sync;
use super::stores::StoreArgs;
use super::terminal::{say, unless_stopped};
use crate::domain::source::{self, LoadedSource};
use crate::load::job::Task;
use crate::query::selection::Selection;
use crate::query::sources;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the loads that made the collection
    List(Output),
    /// Show one of them, with its files and their hashes
    Show {
        /// Its id or its name
        source: String,
        #[command(flatten)]
        output: Output,
    },
    /// Count the records, duplicates and articles, as a PRISMA diagram needs them
    Overlap(Output),
    /// Take one out, as if only the others had been loaded; decisions and ids stay
    Remove {
        /// Its id or its name
        source: String,
        #[command(flatten)]
        flags: ChangeFlags,
    },
}

pub async fn run(command: Command, stores: &StoreArgs) -> Result<()> {
    if let Command::Remove { source, flags } = command {
        return load_and_sync(Task::RemoveSource(source).into(), &flags.for_load(), stores).await;
    }
    let warehouse = unless_stopped(stores.warehouse()).await?;
    let describe = async {
        let whole = Selection::of_everything(&warehouse.engine()).await?;
        match command {
            Command::Overlap(output) => output.of(&sources::overlap(&whole).await?.value),
            Command::Show { source, output } => show(sources::all(&whole).await?.value, &source, &output),
            Command::List(output) => list(&sources::all(&whole).await?.value, &output),
            Command::Remove { .. } => unreachable!("it has returned"),
        }
    };
    say(unless_stopped(describe).await?.trim_end());
    Ok(())
}

fn list(all: &[LoadedSource], output: &Output) -> Result<String> {
    Ok(match all {
        all if output.json => serde_json::to_string_pretty(all)?,
        [] => "There is no source. `lotka load` adds one.".to_owned(),
        all => all.iter().map(LoadedSource::to_string).collect::<Vec<_>>().join("\n"),
    })
}

fn show(all: Vec<LoadedSource>, text: &str, output: &Output) -> Result<String> {
    let id = source::only_one(text, all.iter().map(|one| (&*one.id, &*one.name))).map_err(anyhow::Error::msg)?;
    let source = all.iter().find(|one| one.id == id).expect("it is one of them");
    if output.json {
        return Ok(serde_json::to_string_pretty(source)?);
    }
    Ok(source.files.iter().fold(source.to_string(), |text, file| format!("{text}\n{file}")))
}
