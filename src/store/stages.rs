//! Runs the named stages of a long transaction, and looks after the planner between them.

use std::time::Instant;

use anyhow::Result;
use indicatif::ProgressBar;
use tokio_postgres::Transaction;

use super::script::sql;

#[derive(Clone, Copy)]
pub struct Stages<'a> {
    pub transaction: &'a Transaction<'a>,
    pub progress: &'a ProgressBar,
    /// Logs each stage as it starts, for work that nobody asked for and that no progress bar shows.
    pub are_announced: bool,
}

impl Stages<'_> {
    pub async fn run<T>(&self, stage: &'static str, work: impl Future<Output = Result<T>>) -> Result<T> {
        self.progress.set_message(stage);
        if self.are_announced {
            tracing::info!("{stage}");
        }
        let began = Instant::now();
        let whole = async {
            let output = Box::pin(work).await?;
            analyze_changed(self.transaction).await.map(|()| output)
        };
        // Our own refusals say all that the user needs.
        let outcome = whole.await.map_err(|error| match error.is::<tokio_postgres::Error>() {
            true => error.context(format!("the load failed while {stage}")),
            false => error,
        });
        tracing::debug!(step = stage, elapsed = ?began.elapsed());
        outcome
    }
}

/// Autovacuum cannot see what a transaction has written until it commits.
pub async fn analyze_changed(transaction: &Transaction<'_>) -> Result<()> {
    Ok(transaction.batch_execute(include_str!("analyze_changed.sql")).await?)
}

/// Allows or rules out nested loops for the length of some work.
pub async fn with_nested_loops<T>(
    transaction: &Transaction<'_>,
    allowed: bool,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    let set =
        |allowed: bool| sql("SELECT set_config('enable_nestloop', $allowed::text, true)").bind("allowed", allowed);
    let before = sql("SELECT current_setting('enable_nestloop')::boolean").value(transaction).await?;
    set(allowed).run(transaction).await?;
    let output = work.await?;
    set(before).run(transaction).await?;
    Ok(output)
}
