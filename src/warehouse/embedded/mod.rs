//! A private PostgreSQL in the data directory, shared by the Lotka processes that use that directory.

mod account;
mod binaries;
mod cluster;

use std::fs::{DirBuilder, File};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use binaries::BinarySources;
use cluster::Cluster;

/// Where data goes when no directory is named.
pub fn default_data_dir() -> Result<PathBuf> {
    // Root's PostgreSQL runs as another user, who cannot enter root's home.
    if nix::unistd::geteuid().is_root() {
        return Ok("/var/lib/lotka".into());
    }
    Ok(dirs::data_local_dir().context("cannot tell where your home is; give --data-dir")?.join("lotka"))
}

/// One process's use of the server. The last one to be dropped stops it.
pub struct Embedded {
    directory: DataDirectory,
    cluster: Cluster,
    /// Held shared by every user, and released by the system even after `kill -9`.
    users: File,
    url: String,
}

impl Embedded {
    /// Joins the directory's server, first creating or starting it if need be.
    pub async fn start(data_dir: &Path, sources: &BinarySources) -> Result<Self> {
        let directory = DataDirectory::create(data_dir)?;
        let _turn = directory.take_turn().await?;
        let cluster = Cluster::at(&directory.0)?;
        let users = directory.lock_file("users.lock")?;
        users.lock_shared()?;
        let url = match cluster.running_url().await {
            Some(url) => url,
            None => cluster.start(sources).await?,
        };
        Ok(Self { directory, cluster, users, url })
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    fn leave(&self) -> Result<()> {
        let turn = self.directory.lock_file(TURN)?;
        turn.lock()?;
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
        if let Err(error) = self.leave() {
            tracing::warn!("the embedded PostgreSQL may still be running, and `lotka db stop` ends it: {error:#}");
        }
    }
}

/// The URL of the directory's server, if it is running.
pub async fn running_url(data_dir: &Path) -> Result<Option<String>> {
    Ok(Cluster::at(&std::path::absolute(data_dir)?)?.running_url().await)
}

/// Stops the directory's server, whoever is using it, and says whether it was running.
pub async fn stop(data_dir: &Path) -> Result<bool> {
    if running_url(data_dir).await?.is_none() {
        return Ok(false);
    }
    let directory = DataDirectory::create(data_dir)?;
    let _turn = directory.take_turn().await?;
    Cluster::at(&directory.0)?.stop()?;
    Ok(true)
}

/// Held by whoever is starting or stopping the server.
const TURN: &str = "control.lock";

struct DataDirectory(PathBuf);

impl DataDirectory {
    fn create(path: &Path) -> Result<Self> {
        create_passable_folder(path)?;
        Ok(Self(path.canonicalize()?))
    }

    fn lock_file(&self, name: &str) -> Result<File> {
        let path = self.0.join(name);
        // Reading is enough to lock, and works on a file that root made in a user's directory.
        File::open(&path).or_else(|_| File::create(&path)).with_context(|| cannot_write(&self.0))
    }

    async fn take_turn(&self) -> Result<File> {
        let turn = self.lock_file(TURN)?;
        Ok(tokio::task::spawn_blocking(move || turn.lock().map(|()| turn)).await??)
    }
}

/// Creates what is missing of a path so that PostgreSQL's user can pass through it, whatever the umask.
fn create_passable_folder(path: &Path) -> Result<()> {
    let path = std::path::absolute(path)?;
    let missing: Vec<&Path> = path.ancestors().take_while(|folder| !folder.exists()).collect();
    DirBuilder::new().recursive(true).mode(0o755).create(&path).with_context(|| cannot_write(&path))?;
    missing.into_iter().try_for_each(|folder| account::set_mode(folder, 0o755))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write to {}; choose another place with --data-dir", path.display())
}
