//! Opens a file of `lotka pack`: a whole collection, which takes the place of the warehouse's.

mod scratch;
pub mod tables;

use anyhow::{Context, Result, bail, ensure};
use indicatif::HumanCount;
use tokio::task::spawn_blocking;
use tokio_postgres::Transaction;

use super::job::LoadOptions;
use super::report::Report;
use crate::query::decisions;
use crate::sources::formats::SourceFile;
use crate::sources::formats::pack::{DAMAGED, Pack, digest, shown};
use crate::sources::report::FileReport;
use crate::store::migrations;
use crate::store::script::sql;
use crate::store::stages::Stages;

const WAS_OPENED: &str = "SELECT FROM lotka.warehouse WHERE pack_digest = $digest AND articles > 0";

/// Puts the pack's tables in place of the warehouse's. The load then goes on as an upgrade does.
pub(super) async fn open(
    stages: Stages<'_>,
    file: SourceFile,
    options: &LoadOptions,
    report: &mut Report,
) -> Result<()> {
    let name = file.name.display().to_string();
    let (articles, is_new) =
        take(stages, file, options, &mut report.notes).await.with_context(|| format!("cannot open {name}"))?;
    let added = if is_new { articles } else { 0 };
    report.files.push(FileReport { name, format: "pack".to_owned(), read: articles, added, ..FileReport::default() });
    Ok(())
}

/// Gives the number of the pack's articles, and whether they were taken.
async fn take(
    stages: Stages<'_>,
    file: SourceFile,
    options: &LoadOptions,
    notes: &mut Vec<String>,
) -> Result<(u64, bool)> {
    check_options(options)?;
    let (tx, last_migration) = (stages.transaction, migrations().iter().map(|step| step.version).max().unwrap_or(0));
    let (pack, digest) =
        spawn_blocking(move || anyhow::Ok((Pack::open(&file, last_migration)?, digest(&file)?))).await??;
    let (manifest, articles) = (&pack.manifest, pack.manifest.articles());
    ensure!(articles > 0, "{DAMAGED}: it holds no article");

    if !options.replace && sql(WAS_OPENED).bind("digest", &digest).exists(tx).await? {
        let note =
            "This pack was opened here before, and all that was done since is kept. --replace would discard that.";
        notes.push(note.to_owned());
        return Ok((articles, false));
    }
    match holdings(tx).await? {
        Some(held) if options.replace => notes.push(format!("The pack takes the place of {held}.")),
        Some(held) => bail!(
            "a pack is a whole collection, and this warehouse already holds {held}. Open the pack in a warehouse of \
             its own, with --data-dir or `lotka serve --temporary`, or load it with --replace to discard all that"
        ),
        None => {}
    }

    let tables = stages.run("reading the pack", scratch::fill(tx, &pack, stages.progress)).await?;
    let storing = async {
        scratch::move_into_warehouse(tx, &tables).await?;
        ensure!(!sql(include_str!("keys.sql")).exists(tx).await?, "{DAMAGED}: its keys are out of range");
        decisions::all(tx).await.map_err(|error| scratch::explain(error, "decisions"))?;
        sql(include_str!("adopt.sql")).bind("digest", &digest).run(tx).await
    };
    stages.run("storing the pack", storing).await?;
    notes.push(format!("Packed at {} by Lotka {}.", shown(&manifest.packed_at), shown(&manifest.version.lotka)));
    Ok((articles, true))
}

/// None may pass for obeyed.
fn check_options(options: &LoadOptions) -> Result<()> {
    let flags = [
        (!options.filter.takes_all(), "--category, --type and --require-doi"),
        (options.split_namesakes.is_some(), "--split-namesakes"),
        (options.max_linking_byline.is_some(), "--max-linking-byline"),
        (options.read.stored_figures, "--keep-author-stats"),
        (options.read.format.is_some(), "--format"),
    ];
    match flags.iter().find(|(is_given, _)| *is_given) {
        Some((_, flag)) => bail!("a pack opens whole, with the settings that it was packed with; leave out {flag}"),
        None => Ok(()),
    }
}

/// In words, unless the warehouse holds nothing.
async fn holdings(tx: &Transaction<'_>) -> Result<Option<String>> {
    let rows = sql(include_str!("holdings.sql")).run(tx).await?;
    let phrases: Vec<String> = rows
        .iter()
        .map(|row| format!("{} {}", HumanCount(row.get::<_, i64>("count") as u64), row.get::<_, &str>("things")))
        .collect();
    Ok((!phrases.is_empty()).then(|| phrases.join(", ")))
}
