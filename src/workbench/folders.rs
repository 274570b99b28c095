//! Where a job keeps its files until it ends.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::store::embedded::create_passable_folder;

const PREFIX: &str = "lotka-job-";

/// With a database of one's own there may be no usable data directory, and the system's temporary folder serves.
pub struct Folders {
    pub data_dir: Option<PathBuf>,
}

/// Deleted when it is dropped. Its lock tells other servers that it is in use.
pub struct Folder {
    folder: TempDir,
    _lock: File,
}

impl Folder {
    fn new_in(parent: &Path) -> Result<Self> {
        let private = Permissions::from_mode(0o700);
        let folder = tempfile::Builder::new().prefix(PREFIX).permissions(private).tempdir_in(parent)?;
        let lock = File::open(&folder)?;
        lock.lock()?;
        Ok(Self { folder, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Folders {
    pub fn make(&self) -> Result<Folder> {
        let in_data_dir = |data_dir: &Path| create_passable_folder(data_dir).and_then(|()| Folder::new_in(data_dir));
        match self.data_dir.as_deref().map(in_data_dir) {
            Some(Ok(folder)) => Ok(folder),
            _ => Folder::new_in(&std::env::temp_dir()).context("cannot make a folder for the job; set --data-dir"),
        }
    }

    /// Deletes those of servers that were killed.
    pub fn clear_abandoned(&self) {
        let parents = self.data_dir.iter().cloned().chain([std::env::temp_dir()]);
        for entry in parents.flat_map(fs::read_dir).flatten().flatten() {
            let is_folder = || entry.file_type().is_ok_and(|kind| kind.is_dir());
            if entry.file_name().to_string_lossy().starts_with(PREFIX)
                && is_folder()
                && let Ok(lock) = File::open(entry.path())
                && lock.try_lock().is_ok()
                && let Err(error) = fs::remove_dir_all(entry.path())
            {
                tracing::warn!("cannot delete {}: {error}", entry.path().display());
            }
        }
    }
}
