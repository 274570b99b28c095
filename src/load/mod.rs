//! Loading: sources are read into staging tables, and merged into the warehouse in one transaction.

mod bulk;
pub mod curation;
pub mod datasets;
mod derived;
pub mod enrichment;
mod entities;
mod filter;
mod links;
mod merge;
mod mirror;
mod names;
mod people;
mod report;
mod staging;
mod steps;
mod works;

use std::time::Instant;

use anyhow::{Result, bail};
use indicatif::ProgressBar;
use tokio_postgres::Transaction;

pub use mirror::changed_tables;
pub use report::{Outcome, Report};

use crate::sources::discovery::Sources;
use crate::sources::filter::Filter;
use crate::sources::formats::ReadOptions;
use crate::store::{Address, Lock};

#[derive(Debug, Clone, Default)]
pub struct LoadOptions {
    pub replace: bool,
    pub dry_run: bool,
    pub strict: bool,
    /// The warehouse keeps the last one given.
    pub max_linking_byline: Option<i32>,
    /// The warehouse keeps this too, until its collection is replaced.
    pub split_namesakes: Option<bool>,
    pub read: ReadOptions,
    pub filter: Filter,
}

pub enum Task {
    Load,
    Mirror(mirror::Mirror),
    Enrich(enrichment::Enrichment),
    Decide(curation::Request),
}

pub struct Job {
    pub sources: Sources,
    pub task: Task,
}

impl From<Sources> for Job {
    fn from(sources: Sources) -> Self {
        Self { sources, task: Task::Load }
    }
}

impl From<Task> for Job {
    fn from(task: Task) -> Self {
        Self { sources: Sources::default(), task }
    }
}

/// All or nothing: readers see the old data until this returns, and on an error they go on seeing it.
pub async fn load(
    warehouse: &Address,
    Job { sources, task }: Job,
    options: LoadOptions,
    progress: &ProgressBar,
) -> Result<Report> {
    let began = Instant::now();
    let mut client = warehouse.connect_for_copy().await?;
    // Lets the server notice at once that a loader was killed. Not every platform has it.
    client.batch_execute("SET client_connection_check_interval = '1s'").await.ok();
    let transaction = client.transaction().await?;
    wait_for_other_loads(&transaction, progress).await?;
    if sources.is_demo {
        refuse_other_data(&transaction).await?;
    }

    let mut report = Report::new(sources.skipped);
    let (mirror, enrichment, request) = match task {
        Task::Load => (None, None, None),
        Task::Mirror(mirror) => (Some(mirror), None, None),
        Task::Enrich(enrichment) => (None, Some(enrichment), None),
        Task::Decide(request) => (None, None, Some(request)),
    };
    let links;
    (report.files, links) = staging::stage(&transaction, sources.inputs, options.clone(), progress).await?;
    let staged =
        merge::Staged { links, mirror: mirror.as_ref(), enrichment: enrichment.as_ref(), request: request.as_ref() };
    let changed = merge::merge(&transaction, &options, staged, &mut report, progress).await?;
    match enrichment {
        Some(enrichment) => enrichment.report(&transaction, &mut report).await?,
        None if request.is_some() => {}
        None => report.check_something_was_taken()?,
    }

    report.outcome = match () {
        () if options.strict && report.has_skips() => Outcome::Refused,
        () if options.dry_run => Outcome::DryRun,
        () if changed => Outcome::Changed,
        () => Outcome::Unchanged,
    };
    if matches!(report.outcome, Outcome::Refused | Outcome::DryRun) {
        transaction.rollback().await?;
    } else {
        transaction.commit().await?;
    }
    report.data_version = client.query_one("SELECT data_version FROM lotka.warehouse", &[]).await?.get(0);
    report.seconds = began.elapsed().as_secs_f64();
    Ok(report)
}

async fn wait_for_other_loads(transaction: &Transaction<'_>, progress: &ProgressBar) -> Result<()> {
    let key = Lock::Load.key();
    if !transaction.query_one("SELECT pg_try_advisory_xact_lock($1)", &[&key]).await?.get::<_, bool>(0) {
        tracing::info!("another load is running; waiting for it to end");
        progress.set_message("waiting for another load");
        transaction.execute("SELECT pg_advisory_xact_lock($1)", &[&key]).await?;
    }
    Ok(())
}

async fn refuse_other_data(transaction: &Transaction<'_>) -> Result<()> {
    let question = "SELECT EXISTS (SELECT FROM lotka.articles WHERE source <> 'demo')";
    if transaction.query_one(question, &[]).await?.get(0) {
        bail!("this warehouse holds other data, which the demo's invented people must not mix with; use an empty one");
    }
    Ok(())
}
