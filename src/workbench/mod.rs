//! The workbench: changes that a server makes on request, each as a job over the same load as its command.

pub mod change;
pub mod folders;
pub mod jobs;
mod run;
pub mod setting;
pub mod upload;

use std::sync::Arc;

use anyhow::{Context, Result};
use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot, watch};
use tracing::Instrument;

use crate::sources::services::Access;
use crate::store::Address;
use change::Change;
use folders::Folders;
use jobs::Job;
use run::Runner;

/// Each holds a connection to PostgreSQL, and perhaps an upload's files.
pub const MOST_UNFINISHED: u32 = 10;

pub struct Workbench {
    runner: Arc<Runner>,
    places: Arc<Semaphore>,
    stop: watch::Sender<bool>,
}

/// Room for one more job.
pub struct Place(OwnedSemaphorePermit);

impl Workbench {
    /// `services` are in the order of `Service::ALL`.
    pub fn new(warehouse: Address, folders: Folders, services: [Access; 3]) -> Arc<Self> {
        let (stop, stopping) = watch::channel(false);
        let runner = Arc::new(Runner { warehouse, folders, services, stopping });
        Arc::new(Self { runner, places: Arc::new(Semaphore::new(MOST_UNFINISHED as usize)), stop })
    }

    pub fn folders(&self) -> &Folders {
        &self.runner.folders
    }

    pub fn free_place(&self) -> Option<Place> {
        self.places.clone().try_acquire_owned().ok().map(Place)
    }

    /// Returns once the job is stored. It then runs whatever becomes of the request.
    pub async fn submit(&self, change: Change, dry_run: bool, who: String, Place(place): Place) -> Result<Job> {
        let (runner, (stored, answer)) = (self.runner.clone(), oneshot::channel());
        let span = tracing::info_span!(parent: None, "job", id = tracing::field::Empty, by = %who);
        // On a thread of its own, since a load's future is not `Send`, and may keep its thread busy.
        tokio::task::spawn_blocking(move || {
            Handle::current().block_on(runner.run(change, dry_run, stored).instrument(span));
            drop(place);
        });
        answer.await.context("the job ended before it was stored")?
    }

    /// Ends when the server begins to stop.
    pub async fn stopping(&self) {
        self.runner.stopping().await;
    }

    /// Fails the unfinished jobs, and ends once their files are gone.
    pub async fn stop(&self) {
        self.stop.send_replace(true);
        drop(self.places.acquire_many(MOST_UNFINISHED).await);
    }
}
