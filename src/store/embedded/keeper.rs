//! Starts the server again if it dies, since nothing else supervises it.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::Result;
use tokio::runtime::Handle;

use super::binaries::BinarySources;
use super::cluster::Cluster;
use super::directory::DataDirectory;

const LOOK_INTERVAL: Duration = Duration::from_secs(1);

/// A thread and not a task, so that its owner can wait out a start that is under way before it stops the server.
pub struct Keeper {
    quit: mpsc::Sender<()>,
    thread: JoinHandle<()>,
}

impl Keeper {
    pub fn start(directory: Arc<DataDirectory>, cluster: Arc<Cluster>, sources: BinarySources) -> Self {
        let (runtime, (quit, told_to_quit)) = (Handle::current(), mpsc::channel());
        let thread = std::thread::spawn(move || {
            let mut has_failed = false;
            while told_to_quit.recv_timeout(LOOK_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                // In a long outage the dead server's number may go to another program.
                let outcome = if cluster.has_process() && !has_failed {
                    Ok(())
                } else {
                    runtime.block_on(revive(&directory, &cluster, &sources))
                };
                let had_failed = std::mem::replace(&mut has_failed, outcome.is_err());
                if let (Err(error), false) = (outcome, had_failed) {
                    let error = directory.with_cause(error);
                    tracing::error!("the embedded PostgreSQL has died, and Lotka keeps trying to start it: {error:#}");
                }
            }
        });
        Self { quit, thread }
    }

    pub fn stop(self) {
        drop(self.quit);
        self.thread.join().ok();
    }
}

async fn revive(directory: &DataDirectory, cluster: &Cluster, sources: &BinarySources) -> Result<()> {
    let _turn = directory.take_turn().await?;
    if !directory.is_marked_stopped() && cluster.running_url().await.is_none() {
        cluster.start(sources).await?;
        tracing::warn!("the embedded PostgreSQL had died, and has been started again");
    }
    Ok(())
}
