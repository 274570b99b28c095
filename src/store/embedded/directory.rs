//! The data directory, and the files in it by which Lotka's processes agree.

use std::fs::{self, DirBuilder, File, Permissions};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bytesize::ByteSize;

/// Locked by whoever is starting or stopping the server.
const TURN: &str = "control.lock";
/// Locked shared by every user of the server, and released by the system even after `kill -9`.
const USERS: &str = "users.lock";
/// There while the server is down on purpose.
const STOPPED: &str = "stopped";
/// PostgreSQL takes 16 MB at a time for its write-ahead log, and stops if it cannot.
const LEAST_ROOM: ByteSize = ByteSize::mib(32);

/// Where data goes when no directory is named.
pub fn default_data_dir() -> Result<PathBuf> {
    // Root's PostgreSQL runs as another user, who cannot enter root's home.
    if nix::unistd::geteuid().is_root() {
        return Ok("/var/lib/lotka".into());
    }
    Ok(dirs::data_local_dir().context("cannot tell where your home is; give --data-dir")?.join("lotka"))
}

pub struct DataDirectory(PathBuf);

impl DataDirectory {
    pub fn create(path: &Path) -> Result<Self> {
        create_passable_folder(path)?;
        Ok(Self(path.canonicalize()?))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    fn file(&self, name: &str) -> Result<File> {
        let path = self.0.join(name);
        // Reading is enough to lock, and works on a file that root made in a user's directory.
        File::open(&path).or_else(|_| File::create(&path)).with_context(|| cannot_write(&self.0))
    }

    pub fn users(&self) -> Result<File> {
        self.file(USERS)
    }

    pub async fn take_turn(&self) -> Result<File> {
        let turn = self.file(TURN)?;
        Ok(tokio::task::spawn_blocking(move || turn.lock().map(|()| turn)).await??)
    }

    pub fn take_turn_blocking(&self) -> Result<File> {
        let turn = self.file(TURN)?;
        turn.lock()?;
        Ok(turn)
    }

    pub fn is_marked_stopped(&self) -> bool {
        self.0.join(STOPPED).exists()
    }

    pub fn mark_stopped(&self) -> Result<()> {
        self.file(STOPPED).map(drop)
    }

    pub fn unmark_stopped(&self) -> Result<()> {
        if self.is_marked_stopped() {
            fs::remove_file(self.0.join(STOPPED)).with_context(|| cannot_write(&self.0))?;
        }
        Ok(())
    }

    /// A PostgreSQL that has run out of room may be unable to say so, even in its log.
    pub fn lack_of_room(&self) -> Option<String> {
        let disk = nix::sys::statvfs::statvfs(&self.0).ok().filter(|disk| disk.blocks() > 0)?;
        let free = ByteSize((disk.blocks_available() as f64 * disk.fragment_size() as f64) as u64);
        (free < LEAST_ROOM).then(|| format!("the disk that holds {} is full, with {free} free", self.0.display()))
    }

    pub fn with_cause(&self, error: anyhow::Error) -> anyhow::Error {
        match self.lack_of_room() {
            Some(cause) => error.context(cause),
            None => error,
        }
    }
}

/// Creates what is missing of a path so that PostgreSQL's user can pass through it, whatever the umask.
pub fn create_passable_folder(path: &Path) -> Result<()> {
    let path = std::path::absolute(path)?;
    let missing: Vec<&Path> = path.ancestors().take_while(|folder| !folder.exists()).collect();
    DirBuilder::new().recursive(true).mode(0o755).create(&path).with_context(|| cannot_write(&path))?;
    missing.into_iter().try_for_each(|folder| set_mode(folder, 0o755))
}

pub fn set_mode(path: &Path, mode: u32) -> Result<()> {
    fs::set_permissions(path, Permissions::from_mode(mode))
        .with_context(|| format!("cannot set the permissions of {}", path.display()))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write to {}; choose another place with --data-dir", path.display())
}
