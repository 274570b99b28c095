//! Sees one job through: stores it, waits for its turn, runs its load, and stores how it ended.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use deadpool_postgres::ClientWrapper;
use futures_util::FutureExt;
use indicatif::ProgressBar;
use serde_json::json;
use tokio::sync::{oneshot, watch};
use tokio_postgres::{IsolationLevel, Row, Transaction};

use super::change::Change;
use super::folders::{Folder, Folders};
use super::jobs::{self, Job, LOCK_CLASS, MOST_KEPT};
use crate::load::job::{self, LoadOptions, Task};
use crate::load::report::Report;
use crate::load::{load_and_note, thesaurus};
use crate::sources::services::{Access, Download, Search};
use crate::store::Address;
use crate::store::script::{Script, sql};

/// Between looks at whether a job is next, or has been cancelled.
const PAUSE: Duration = Duration::from_millis(150);
const CANCELLED: &str = "the job was cancelled";

pub struct Runner {
    pub warehouse: Address,
    pub folders: Folders,
    pub services: [Access; 3],
    pub stopping: watch::Receiver<bool>,
}

/// A job's row, and the connection whose lock shows that the job is alive.
struct Held {
    id: i32,
    client: ClientWrapper,
}

impl Runner {
    pub async fn stopping(&self) {
        self.stopping.clone().wait_for(|&is_stopping| is_stopping).await.ok();
    }

    pub async fn run(&self, change: Change, dry_run: bool, stored: oneshot::Sender<Result<Job>>) {
        let (mut held, job) = match Held::add(&self.warehouse, &change, dry_run).await {
            Ok(added) => added,
            Err(error) => return drop(stored.send(Err(error))),
        };
        tracing::Span::current().record("id", held.id);
        tracing::info!(dry_run, "asked for: {}", change.description());
        stored.send(Ok(job)).ok();

        // Whatever loses is dropped. That deletes the job's files, and closes its load's connection, upon which
        // PostgreSQL stops the statement and takes the load back.
        let outcome = tokio::select! {
            outcome = AssertUnwindSafe(self.in_turn(&mut held, change, dry_run)).catch_unwind() => {
                outcome.unwrap_or_else(|_| Err(anyhow!("Lotka failed. The server's log has the cause.")))
            }
            () = self.stopping() => Err(anyhow!("The server was stopped before this job ended. Nothing was changed.")),
        };
        let (report, error) = match outcome {
            Ok(report) => (Some(report), None),
            Err(error) => (None, Some(format!("{error:#}").replace('\0', " "))),
        };
        let shown = error.as_ref().map(|error| error.replace(&self.warehouse.to_string(), "its address"));
        match held.ask(ending(held.id, report, shown)).await.as_ref().map(|row| row.get("state")) {
            Ok("failed") => tracing::info!(error = error.as_deref(), "failed"),
            Ok(state) => tracing::info!("{state}"),
            Err(fault) => tracing::warn!(error = error.as_deref(), "cannot store how the job ended: {fault:#}"),
        }
    }

    /// Gives the report, as JSON.
    async fn in_turn(&self, held: &mut Held, change: Change, dry_run: bool) -> Result<String> {
        held.wait_for_turn().await?;
        let (id, progress) = (held.id, ProgressBar::hidden());
        tokio::select! {
            outcome = self.make(id, change, dry_run, &progress) => outcome,
            outcome = held.follow(&progress) => outcome,
        }
    }

    async fn make(&self, id: i32, change: Change, dry_run: bool, progress: &ProgressBar) -> Result<String> {
        let (mut options, mut summary) = (LoadOptions::default(), None);
        let (job, _files): (job::Job, Option<Folder>) = match change {
            Change::Upload(upload) => {
                options = upload.options.clone();
                (upload.sources()?.into(), Some(upload.folder))
            }
            Change::Fetch(search) => {
                let folder = self.folders.make()?;
                let hidden =
                    |error| anyhow!(format!("{error:#}").replace(&*folder.path().to_string_lossy(), "the disk"));
                let download = self.download(&search, &folder, progress).await.map_err(hidden)?;
                let said = summary.insert(search.summary(&download));
                (search.sources(&download)?.with_context(|| said.clone())?.into(), Some(folder))
            }
            Change::RemoveSource(id) => (Task::RemoveSource(id).into(), None),
            Change::Decide(request) => (Task::Decide(request).into(), None),
            Change::Thesaurus { add, remove, vocabulary } => {
                options.thesaurus_for = Some(vocabulary);
                (Task::Thesaurus(thesaurus::Request::Change { add, remove }).into(), None)
            }
            Change::Team(request) => (Task::Team(request).into(), None),
        };
        let as_json = |report: &Report| {
            let mut json = json!(report);
            json["notes"] = json!(Vec::from_iter(summary.iter().chain(&report.notes)));
            json.to_string()
        };
        let note = async |load: &Transaction<'_>, report: &Report| {
            let state: String = ending(id, Some(as_json(report)), None).value(load).await?;
            ensure!(state == "done", CANCELLED);
            Ok(())
        };
        Ok(as_json(&load_and_note(&self.warehouse, job, LoadOptions { dry_run, ..options }, progress, note).await?))
    }

    async fn download(&self, search: &Search, folder: &Folder, progress: &ProgressBar) -> Result<Download> {
        progress.set_message(format!("downloading from {}", search.service.name()));
        let mut download = Download::open(folder.path().to_owned(), search, progress.clone())?;
        search.run(&self.services[search.service as usize], &mut download).await?;
        download.finish()?;
        progress.reset();
        Ok(download)
    }
}

fn ending(id: i32, report: Option<String>, error: Option<String>) -> Script<'static> {
    sql(include_str!("end.sql")).bind("id", id).bind("report", report).bind("error", error)
}

impl Held {
    async fn add(warehouse: &Address, change: &Change, dry_run: bool) -> Result<(Self, Job)> {
        let mut held = Self { id: 0, client: warehouse.connect_for_copy().await? };
        let adding = sql(include_str!("add.sql"))
            .fill("job", jobs::as_json(false))
            .bind("class", LOCK_CLASS)
            .bind("most_kept", MOST_KEPT)
            .bind("kind", json!(change.kind()).as_str().map(str::to_owned))
            .bind("description", change.description())
            .bind("dry_run", dry_run);
        let row = held.ask(adding).await?;
        Ok((Self { id: row.get("id"), ..held }, serde_json::from_str(row.get("job"))?))
    }

    async fn ask(&mut self, script: Script<'_>) -> Result<Row> {
        let client: &mut tokio_postgres::Client = &mut self.client;
        let transaction = client.build_transaction().isolation_level(IsolationLevel::ReadCommitted).start().await?;
        let row = script.row(&transaction).await?;
        transaction.commit().await?;
        Ok(row)
    }

    async fn wait_for_turn(&mut self) -> Result<()> {
        loop {
            let row = self.ask(sql(include_str!("begin.sql")).bind("id", self.id).bind("class", LOCK_CLASS)).await?;
            ensure!(!row.get::<_, bool>("is_cancelled"), CANCELLED);
            if row.get("has_begun") {
                return Ok(());
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    /// Stores the stage and its progress. It ends only with an error, such as that the job was cancelled.
    async fn follow<T>(&mut self, progress: &ProgressBar) -> Result<T> {
        loop {
            tokio::time::sleep(PAUSE).await;
            let stage = Some(progress.message()).filter(|stage| !stage.is_empty());
            // The bar stays full through the stages that follow reading.
            let (done, length) = (progress.position(), progress.length().unwrap_or(0));
            let share = (done < length).then(|| done as f64 / length as f64);
            let showing = sql(include_str!("show_progress.sql")).bind("stage", stage).bind("progress", share);
            if self.ask(showing.bind("id", self.id)).await?.get("is_cancelled") {
                bail!(CANCELLED);
            }
        }
    }
}
