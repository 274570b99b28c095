//! A private PostgreSQL in the data directory, shared by the Lotka processes that use that directory.

mod account;
mod binaries;
mod cluster;
mod directory;
mod download;
mod keeper;
mod lock_file;
mod version;

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

pub use binaries::BinarySources;
use cluster::Cluster;
use directory::DataDirectory;
pub use directory::{create_passable_folder, default_data_dir};
use keeper::Keeper;

/// One process's use of the server. The last one to be dropped stops it.
pub struct Embedded {
    directory: Arc<DataDirectory>,
    cluster: Arc<Cluster>,
    keeper: Option<Keeper>,
    users: File,
    url: String,
}

impl Embedded {
    /// Joins the directory's server, first creating or starting it if need be.
    pub async fn start(data_dir: &Path, sources: BinarySources) -> Result<Self> {
        let directory = Arc::new(DataDirectory::create(data_dir)?);
        let turn = directory.take_turn().await?;
        let cluster = Arc::new(Cluster::at(directory.path())?);
        let users = directory.users()?;
        users.lock_shared()?;
        directory.unmark_stopped()?;
        let start = async || {
            cluster.create(&sources, &turn).await?;
            cluster.start(&sources).await
        };
        let url = match cluster.running_url().await {
            Some(url) => url,
            None => start().await.map_err(|error| directory.with_cause(error))?,
        };
        let keeper = Some(Keeper::start(directory.clone(), cluster.clone(), sources));
        Ok(Self { directory, cluster, keeper, users, url })
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    fn leave(&mut self) -> Result<()> {
        if let Some(keeper) = self.keeper.take() {
            keeper.stop();
        }
        let _turn = self.directory.take_turn_blocking()?;
        self.users.unlock()?;
        if self.users.try_lock().is_ok() {
            self.cluster.stop()?;
            self.users.unlock()?;
        }
        Ok(())
    }
}

impl Drop for Embedded {
    fn drop(&mut self) {
        // Beside the error of any command that this has failed, which may say only that its connection closed.
        if let Some(cause) = self.directory.lack_of_room() {
            tracing::error!("{cause}");
        }
        if let Err(error) = self.leave() {
            tracing::warn!("the embedded PostgreSQL may still be running, and `lotka db stop` ends it: {error:#}");
        }
    }
}

/// The URL of the directory's server, if it is running.
pub async fn running_url(data_dir: &Path) -> Result<Option<String>> {
    Ok(Cluster::at(&std::path::absolute(data_dir)?)?.running_url().await)
}

/// Stops the directory's server until the next command that needs it, and says whether it was running.
pub async fn stop(data_dir: &Path) -> Result<bool> {
    if !Cluster::at(&std::path::absolute(data_dir)?)?.is_listening() {
        return Ok(false);
    }
    let directory = DataDirectory::create(data_dir)?;
    let _turn = directory.take_turn().await?;
    if let Err(error) = directory.mark_stopped() {
        tracing::warn!("a Lotka that is running will start it again: {error:#}");
    }
    Cluster::at(directory.path())?.stop()?;
    Ok(true)
}
