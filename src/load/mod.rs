//! Loading: a plan, then stages that store the facts and note them in a `ChangeSet`, all in one transaction.
//!
//! A stage's signature shows what it needs and gives. Its temporary tables are its own.

mod articles;
mod authorships;
mod classic;
pub mod curation;
pub mod datasets;
pub mod demo;
mod doubts;
pub mod enrichment;
mod filter;
pub mod job;
mod links;
mod merging;
pub mod mirror;
mod organizations;
pub mod pack;
mod people;
mod plan;
mod preparing;
mod reading;
mod records;
pub mod report;
mod sources;
mod tally;
pub mod teams;
pub mod thesaurus;
mod world;

use std::time::Instant;

use anyhow::{Result, bail};
use indicatif::ProgressBar;
use tokio_postgres::{IsolationLevel, Transaction};

use crate::derive;
use crate::store::script::sql;
use crate::store::stages::Stages;
use crate::store::{Address, Lock, why_read_only};
use curation::Curation;
use doubts::Doubts;
use job::{Job, LoadOptions, Task};
use preparing::Prepared;
use reading::Staged;
use report::{Outcome, Report, Totals};

/// All or nothing: readers see the old data until this returns, and on an error they go on seeing it.
pub async fn load(warehouse: &Address, job: Job, options: LoadOptions, progress: &ProgressBar) -> Result<Report> {
    load_and_note(warehouse, job, options, progress, async |_, _| Ok(())).await
}

/// `note` runs last in a load that is to be stored, so what it writes is stored exactly if the load is.
pub async fn load_and_note(
    warehouse: &Address,
    job: Job,
    options: LoadOptions,
    progress: &ProgressBar,
    note: impl AsyncFnOnce(&Transaction<'_>, &Report) -> Result<()>,
) -> Result<Report> {
    let began = Instant::now();
    let mut client = warehouse.connect_for_copy().await?;
    // Lets the server notice at once that a loader was killed. Not every platform has it.
    client.batch_execute("SET client_connection_check_interval = '1s'").await.ok();
    // At a higher level, which a database may have as its default, a load that waited would not see the one before.
    let transaction = client.build_transaction().isolation_level(IsolationLevel::ReadCommitted).start().await?;
    sql(include_str!("settings.sql")).run(&transaction).await?;
    wait_for_other_loads(&transaction, progress).await?;

    let are_announced = matches!(job.task, Task::Upgrade) && progress.is_hidden();
    let mut report = Report::default();
    let changed =
        run(Stages { transaction: &transaction, progress, are_announced }, job, &options, &mut report).await?;
    report.totals = Totals::read(&transaction).await?;
    report.note_late_years(&transaction, changed).await?;
    report.doubts = Doubts::read(&transaction).await?;
    report.outcome = match () {
        () if options.strict && report.has_skips() => Outcome::Refused,
        () if options.dry_run => Outcome::DryRun,
        () if changed => Outcome::Changed,
        () => Outcome::Unchanged,
    };
    if matches!(report.outcome, Outcome::Refused | Outcome::DryRun) {
        // Its number is not taken.
        report.source.take_if(|source| !source.removed);
        transaction.rollback().await?;
    } else {
        report.finish(&*transaction, began).await?;
        sources::keep_report(&transaction, &report).await?;
        note(&transaction, &report).await?;
        transaction.commit().await?;
    }
    report.finish(&*client, began).await?;
    Ok(report)
}

/// Rebuilds what a migration has asked for. It is a load like any other, so if it is stopped it is simply still due.
pub async fn upgrade(warehouse: &Address, progress: &ProgressBar) -> Result<()> {
    if let Some(reason) = why_read_only(warehouse).await? {
        bail!(
            "the warehouse at {warehouse} is not yet upgraded, and {reason}; run this Lotka once on the primary as the role that loads"
        );
    }
    tracing::info!(
        "rebuilding the warehouse's figures for this version of Lotka; if this is stopped, the next command does it"
    );
    load(warehouse, Task::Upgrade.into(), LoadOptions::default(), progress).await.map(drop)
}

/// Says whether anything changed.
async fn run(stages: Stages<'_>, job: Job, options: &LoadOptions, report: &mut Report) -> Result<bool> {
    let tx = stages.transaction;
    let Prepared { task, plan, staged, source, is_pack } = preparing::prepare(stages, job, options, report).await?;
    let Staged { classic, records, facts, registry, decisions, memberships, replacements, world, mut links, .. } =
        staged;
    let mut changes = plan.first_changes();
    if let Task::Enrich(enrichment) = &task {
        stages.run("enriching", enrichment.store(tx, facts, &mut changes, report)).await?;
    }
    let thesaurus = thesaurus::update(tx, replacements, task.thesaurus_request(), options.thesaurus_for, report);
    let has_new_thesaurus = stages.run("storing the thesaurus", thesaurus).await?;
    let curation = stages.run("storing decisions", Curation::update(tx, decisions, task.request(), report)).await?;
    changes.has_new_rules |= !curation.changed.is_empty();

    let mut stored = stages.run("writing records", records.write(tx, &plan, source, report)).await?;
    let tables = stages.run("writing classic tables", classic.write(tx, &plan, &mut changes, report)).await?;
    let mut bylines = people::bylines::Bylines::open(tx).await?;
    let mut addresses = organizations::addresses::NewAddresses::open(tx).await?;
    if !plan.only_rebuilds && records::are_in_use(tx, &stored, &curation).await? {
        stages.run("matching classic articles", records.adopt(tx, &plan, &tables, &curation, &mut stored)).await?;
        let outputs = merging::Outputs {
            bylines: &mut bylines,
            addresses: &mut addresses,
            links: &mut links,
            changes: &mut changes,
        };
        stages.run("merging records", merging::merge(tx, &plan, &stored, outputs, report)).await?;
        stored.redirect_deleted(tx, &changes).await?;
    }
    stages.run("writing links", links::write(tx, &plan, links, &mut changes, report)).await?;
    organizations::update(stages, &plan, registry, addresses, &curation, &mut changes, report).await?;
    stages.run("grouping authors", people::group(tx, &plan, bylines, &curation, &mut changes, report)).await?;
    let teams = teams::update(tx, plan.is_first, memberships, task.team_request(), &mut changes, report);
    stages.run("following teams", teams).await?;
    changes.has_new_rules |= has_new_thesaurus;
    stages.run("storing the world", world::update(tx, &plan, world, &mut changes, report)).await?;

    plan.remember(tx, &task).await?;
    // Servers go on reading while a pack is opened.
    if plan.only_rebuilds && plan.rebuilds && !is_pack {
        derive::clear_profiles(tx).await?;
    }
    let changed = derive::update(stages, changes).await?;
    if changed {
        stages.run("trying a split of namesakes", people::preview::update(tx, &plan, &curation)).await?;
    }
    for file in &mut report.files {
        file.unchanged = file.read - file.added - file.updated - file.merged - file.skipped - file.filtered;
    }
    if plan.reads_sources {
        // The stages skip rows too.
        report.check_something_was_taken()?;
    }
    match task {
        Task::Enrich(enrichment) => enrichment.report(tx, report).await?,
        Task::RemoveSource(_) => {}
        _ => stages.run("checking the authors", classic.review_authors(tx, &plan, report)).await?,
    }
    Ok(changed)
}

async fn wait_for_other_loads(transaction: &Transaction<'_>, progress: &ProgressBar) -> Result<()> {
    let with_key = |text| sql(text).bind("key", Lock::Load.key());
    if !with_key("SELECT pg_try_advisory_xact_lock($key)").value::<bool>(transaction).await? {
        tracing::info!("another load is running; waiting for it to end");
        progress.set_message("waiting for another load");
        with_key("SELECT pg_advisory_xact_lock($key)").run(transaction).await?;
    }
    Ok(())
}
