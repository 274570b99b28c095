//! A search, and the folder that its results are written to.

use std::collections::HashSet;
use std::fs::{self, DirBuilder, File};
use std::os::unix::fs::{DirBuilderExt, FileExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::journal::{Journal, Step};

/// Overrides a LOTKA_ENCODING that is meant for other files.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A service that can be searched.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Service {
    Openalex,
    Pubmed,
    Crossref,
}

pub struct Search {
    pub service: Service,
    pub query: Option<String>,
    /// In the service's own syntax.
    pub filter: Option<String>,
    pub max: Option<u64>,
}

/// A file that can be loaded whenever the download stops, and from which it can go on, even after a crash.
pub struct Download {
    pub(super) max: u64,
    /// Results can shift between pages, and so come twice.
    taken: HashSet<String>,
    /// The step that is under way.
    step: Step,
    folder: PathBuf,
    works: File,
    journal: Journal,
    closing: &'static str,
    progress: ProgressBar,
}

impl Download {
    /// Takes up what the folder holds. Fails while another process has it.
    pub fn open(folder: PathBuf, search: &Search, progress: ProgressBar) -> Result<Self> {
        DirBuilder::new().recursive(true).mode(0o700).create(&folder)?;
        let journal = File::options().read(true).append(true).create(true).open(folder.join("progress"))?;
        journal.try_lock().context("another fetch is using it")?;
        let works = File::options().write(true).create(true).truncate(false).open(folder.join("works"))?;
        let (journal, mut step) = Journal::replay(journal, works.metadata()?.len())?;
        let (taken, max) = (step.ids.drain(..).collect(), search.max.unwrap_or(u64::MAX));
        let download = Self { max, taken, step, folder, works, journal, closing: "", progress };
        download.progress.set_position(download.taken());
        Ok(download)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join("works")
    }

    /// How many works the service says that the search has.
    pub fn total(&self) -> u64 {
        self.step.total
    }

    pub fn taken(&self) -> u64 {
        self.taken.len() as u64
    }

    /// The number of works that the download should end with.
    pub fn goal(&self) -> u64 {
        self.total().min(self.max)
    }

    /// Whether the service has nothing more to give.
    pub fn is_complete(&self) -> bool {
        self.step.is_complete || self.room() == 0
    }

    pub(super) fn room(&self) -> u64 {
        self.max - self.taken()
    }

    pub(super) fn wants(&self, id: &str) -> bool {
        self.room() > 0 && !self.taken.contains(id)
    }

    pub(super) fn expect(&mut self, total: u64) {
        self.step.total = total;
        self.progress.set_length(self.goal());
        tracing::info!("the search has {total} works; downloading {}", self.goal().saturating_sub(self.taken()));
    }

    /// Gives the text around the works, and returns the place that was last reached.
    pub(super) fn begin<T: DeserializeOwned>(&mut self, opening: &str, closing: &'static str) -> Result<Option<T>> {
        self.closing = closing;
        self.progress.set_length(self.goal());
        if self.step.bytes == 0 {
            self.write(&format!("{BYTE_ORDER_MARK}{opening}"))?;
        }
        Ok(T::deserialize(&self.step.place).ok())
    }

    pub(super) fn add(&mut self, id: &str, record: &str) -> Result<()> {
        if self.wants(id) {
            self.write(&(record.replace(['\n', '\r'], " ") + "\n"))?;
            self.taken.insert(id.to_owned());
            self.step.ids.push(id.to_owned());
            self.progress.inc(1);
        }
        Ok(())
    }

    /// Notes that every work before this place has been added. There is no place after the last.
    pub(super) fn reach(&mut self, place: Option<&impl Serialize>) -> Result<()> {
        (self.step.place, self.step.is_complete) = (serde_json::to_value(place)?, place.is_none());
        self.save()
    }

    /// Makes the file whole.
    pub fn finish(&mut self) -> Result<()> {
        self.progress.finish_and_clear();
        // Before the closing, which a later run writes over.
        if !self.step.ids.is_empty() {
            self.save()?;
        }
        let cut = self.works.set_len(self.step.bytes);
        cut.and_then(|()| self.works.write_all_at(self.closing.as_bytes(), self.step.bytes))
            .with_context(|| self.cannot_write())
    }

    pub fn delete(self) {
        if let Err(error) = fs::remove_dir_all(&self.folder) {
            tracing::warn!("cannot delete {}: {error}", self.folder.display());
        }
    }

    fn save(&mut self) -> Result<()> {
        self.works.sync_data().and_then(|()| self.journal.append(&self.step)).with_context(|| self.cannot_write())?;
        self.step.ids.clear();
        Ok(())
    }

    fn write(&mut self, text: &str) -> Result<()> {
        self.works.write_all_at(text.as_bytes(), self.step.bytes).with_context(|| self.cannot_write())?;
        self.step.bytes += text.len() as u64;
        Ok(())
    }

    fn cannot_write(&self) -> String {
        format!("cannot write to {}", self.folder.display())
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    fn open(folder: &Path) -> (Download, Option<u32>) {
        let search = Search { service: Service::Openalex, query: None, filter: None, max: None };
        let mut download = Download::open(folder.into(), &search, ProgressBar::hidden()).unwrap();
        let place = download.begin("<", ">").unwrap();
        (download, place)
    }

    /// Takes the pages that are still due, each of which repeats a work, and gives the file.
    fn run(folder: &Path) -> String {
        let (mut download, place) = open(folder);
        for page in place.unwrap_or(0)..3 {
            (page..page + 2).for_each(|id| download.add(&id.to_string(), &format!("work {id}")).unwrap());
            download.reach(Some(&(page + 1))).unwrap();
        }
        download.finish().unwrap();
        assert_eq!(download.taken(), 4);
        fs::read_to_string(download.path()).unwrap()
    }

    #[test]
    fn wherever_a_crash_cuts_either_file_the_next_run_loses_and_doubles_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let whole = run(folder.path());
        assert_eq!(whole, "\u{feff}<work 0\nwork 1\nwork 2\nwork 3\n>");
        for path in ["works", "progress"].map(|name| folder.path().join(name)) {
            for length in 0..path.metadata().unwrap().len() {
                File::options().write(true).open(&path).unwrap().set_len(length).unwrap();
                assert_eq!(run(folder.path()), whole, "{path:?} cut at {length}");
            }
        }
    }

    #[test]
    fn a_download_that_has_lain_for_two_weeks_starts_again() {
        let folder = tempfile::tempdir().unwrap();
        run(folder.path());
        for (days, expected) in [(13, (4, Some(3))), (15, (0, None))] {
            let then = SystemTime::now() - Duration::from_secs(days * 24 * 3600);
            File::open(folder.path().join("progress")).unwrap().set_modified(then).unwrap();
            let (download, place) = open(folder.path());
            assert_eq!((download.taken(), place), expected);
        }
    }
}
