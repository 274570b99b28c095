//! Keeps a server's Neo4j current in the background, and knows whether it is.

use std::sync::Arc;
use std::time::Duration;

use indicatif::ProgressBar;
use tokio::sync::{Notify, watch};

use super::neo4j::Neo4j;
use super::projection::{Stamp, SyncError, SyncMode, sync};
use crate::store::{Address, VersionWatch};

const LOOK_INTERVAL: Duration = Duration::from_secs(2);
/// Three wrong passwords in quick succession lock a Neo4j account.
const RETRY_INTERVAL: Duration = Duration::from_secs(6);

#[derive(Debug, Clone, PartialEq)]
pub enum ProjectionState {
    /// Whole, at this version of the data.
    Current(Arc<str>),
    CatchingUp,
    Foreign,
    Down(String),
}

pub struct Follower {
    neo4j: Neo4j,
    warehouse: Address,
    versions: Arc<VersionWatch>,
    state: watch::Sender<ProjectionState>,
    doubted: Notify,
}

impl Follower {
    pub fn start(neo4j: Neo4j, warehouse: Address, versions: Arc<VersionWatch>) -> Arc<Self> {
        let state = watch::Sender::new(ProjectionState::CatchingUp);
        let follower = Arc::new(Self { neo4j, warehouse, versions, state, doubted: Notify::new() });
        tokio::spawn(follower.clone().follow());
        follower
    }

    pub fn state(&self) -> ProjectionState {
        match self.state.borrow().clone() {
            ProjectionState::Current(version) if version != self.versions.current() => ProjectionState::CatchingUp,
            state => state,
        }
    }

    pub(super) fn if_current(&self) -> Option<(&Neo4j, Arc<str>)> {
        let ProjectionState::Current(version) = self.state() else { return None };
        Some((&self.neo4j, version))
    }

    pub(super) async fn out_of_use(&self) {
        self.state.subscribe().wait_for(|state| !matches!(state, ProjectionState::Current(_))).await.ok();
    }

    /// Takes Neo4j out of use until it has been looked at again.
    pub(super) fn doubt(&self) {
        self.state.send_replace(ProjectionState::CatchingUp);
        self.doubted.notify_one();
    }

    async fn follow(self: Arc<Self>) {
        let mut changes = self.versions.changes();
        let mut logged = None;
        loop {
            let state = self.look().await;
            if logged.as_ref() != Some(&state) {
                match &state {
                    ProjectionState::Foreign => tracing::warn!("{}", SyncError::Foreign),
                    ProjectionState::Down(cause) => {
                        tracing::warn!("PostgreSQL answers graph questions for now: {cause}")
                    }
                    ProjectionState::CatchingUp => {
                        tracing::info!("PostgreSQL answers graph questions until this standby and Neo4j are in step")
                    }
                    ProjectionState::Current(_) => tracing::info!("the graph in Neo4j is current"),
                }
                logged = Some(state.clone());
            }
            let pause = if matches!(state, ProjectionState::Down(_)) { RETRY_INTERVAL } else { LOOK_INTERVAL };
            self.state.send_replace(state);
            tokio::select! {
                () = tokio::time::sleep(pause) => {}
                () = self.doubted.notified() => {}
                _ = changes.changed() => {}
            }
        }
    }

    async fn look(&self) -> ProjectionState {
        let current = self.versions.current();
        match Stamp::read(&self.neo4j).await {
            Ok(stamp) if stamp.version.as_deref() == Some(&current) => return ProjectionState::Current(current),
            Ok(_) => {}
            Err(error) => return ProjectionState::Down(format!("{error:#}")),
        }
        let starting = || {
            tracing::info!("updating the graph in Neo4j; PostgreSQL answers meanwhile");
            self.state.send_replace(ProjectionState::CatchingUp);
        };
        let progress = ProgressBar::hidden();
        let update = sync(&self.warehouse, &self.neo4j, SyncMode::CatchUp, &progress, starting);
        match self.versions.unless_outage(update).await {
            Some(Ok(synced)) => ProjectionState::Current(synced.version.into()),
            Some(Err(SyncError::Foreign)) => ProjectionState::Foreign,
            Some(Err(SyncError::Standby)) => ProjectionState::CatchingUp,
            Some(Err(SyncError::Failed(error))) => ProjectionState::Down(format!("{error:#}")),
            None => ProjectionState::Down("the graph cannot be updated while PostgreSQL does not answer".to_owned()),
        }
    }
}
