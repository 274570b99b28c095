//! Files that appear under their names only once they are whole.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tempfile::NamedTempFile;

/// A temporary file in the folder of `path`, until `publish` renames it.
pub fn draft_of(path: &Path) -> Result<NamedTempFile> {
    ensure!(!path.is_dir(), "{} is a folder; name a file", path.display());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    // The permissions of any new file, less the umask.
    Ok(tempfile::Builder::new().permissions(PermissionsExt::from_mode(0o666)).tempfile_in(folder)?)
}

pub fn publish(draft: NamedTempFile, path: &Path) -> Result<()> {
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// A CSV file that is being written.
pub struct CsvFile {
    pub writer: csv::Writer<NamedTempFile>,
    path: PathBuf,
}

impl CsvFile {
    pub fn start(path: &Path, header: &[&str]) -> Result<Self> {
        let mut writer = csv::Writer::from_writer(draft_of(path)?);
        writer.write_record(header)?;
        Ok(Self { writer, path: path.to_owned() })
    }

    pub fn publish(self) -> Result<()> {
        publish(self.writer.into_inner().map_err(|error| error.into_error())?, &self.path)
    }
}
