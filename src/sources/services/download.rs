//! A search, and the file that its results are written to.

use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use tempfile::TempPath;

pub struct Search {
    pub query: Option<String>,
    /// In the service's own syntax.
    pub filter: Option<String>,
    pub max: Option<u64>,
}

/// A temporary file that can be loaded whenever the download stops.
pub struct Download {
    /// How many works the service says that the search has.
    pub total: u64,
    max: u64,
    /// Results can shift between pages, and so come twice.
    taken: HashSet<String>,
    file: File,
    path: TempPath,
    closing: &'static str,
    progress: ProgressBar,
}

impl Download {
    pub fn new(service: &str, search: &Search, progress: ProgressBar) -> Result<Self> {
        let created = tempfile::Builder::new().prefix(&format!("lotka-{}-", service.to_lowercase())).tempfile();
        let (mut file, path) = created.context("cannot make a temporary file; set TMPDIR")?.into_parts();
        // The byte-order mark overrides a LOTKA_ENCODING that is meant for other files.
        file.write_all("\u{feff}".as_bytes())?;
        let max = search.max.unwrap_or(u64::MAX);
        Ok(Self { total: 0, max, taken: HashSet::new(), file, path, closing: "", progress })
    }

    pub fn taken(&self) -> u64 {
        self.taken.len() as u64
    }

    /// The number of works that the download should end with.
    pub fn goal(&self) -> u64 {
        self.total.min(self.max)
    }

    pub(super) fn room(&self) -> u64 {
        self.max - self.taken()
    }

    pub(super) fn wants(&self, id: &str) -> bool {
        self.room() > 0 && !self.taken.contains(id)
    }

    pub(super) fn expect(&mut self, total: u64) {
        self.total = total;
        self.progress.set_length(self.goal());
        tracing::info!("the search has {total} works; downloading {}", self.goal());
    }

    pub(super) fn enclose(&mut self, opening: &str, closing: &'static str) -> Result<()> {
        self.closing = closing;
        self.write(opening)
    }

    pub(super) fn add(&mut self, id: &str, record: &str) -> Result<()> {
        if self.wants(id) {
            self.write(&(record.replace(['\n', '\r'], " ") + "\n"))?;
            self.taken.insert(id.to_owned());
            self.progress.inc(1);
        }
        Ok(())
    }

    pub fn finish(&mut self) -> Result<&Path> {
        self.progress.finish_and_clear();
        self.write(self.closing)?;
        Ok(&self.path)
    }

    /// Saves the file from being deleted.
    pub fn keep(self) -> Option<PathBuf> {
        self.path.keep().ok()
    }

    fn write(&mut self, text: &str) -> Result<()> {
        self.file.write_all(text.as_bytes()).with_context(|| format!("cannot write {}", self.path.display()))
    }
}
