//! Files that a request brings. They are stored under numbers, and their names are only labels.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;

use super::folders::Folder;
use crate::load::curation::requests::some_of;
use crate::load::job::LoadOptions;
use crate::sources::discovery::Sources;
use crate::sources::formats::{NamedColumn, SourceFile};

const MOST_COLUMN_LISTS: usize = 1000;

pub struct Upload {
    pub folder: Folder,
    pub options: LoadOptions,
    name: Option<String>,
    labels: Vec<String>,
}

impl Upload {
    pub fn new(folder: Folder, name: Option<String>, options: LoadOptions) -> Self {
        Self { folder, options, name, labels: Vec::new() }
    }

    pub fn file_count(&self) -> usize {
        self.labels.len()
    }

    /// The file to write the next one's bytes to.
    pub fn add(&mut self, given_name: &str) -> std::io::Result<File> {
        let file = File::create_new(self.path_of(self.labels.len()))?;
        self.labels.push(label(given_name, &self.labels));
        Ok(file)
    }

    pub fn name(&self) -> String {
        self.name.clone().unwrap_or_else(|| some_of(&self.labels))
    }

    pub fn sources(&self) -> Result<Sources> {
        let mut files = Vec::new();
        for (at, label) in self.labels.iter().enumerate() {
            let mut file = SourceFile::at(&self.path_of(at))?;
            file.name = label.into();
            files.push(file);
        }
        // As a folder's are, so that the outcome does not depend on the order in which a browser sends them.
        files.sort_by(|one, other| one.name.cmp(&other.name));
        let mut sources = Sources::of_files(files, self.options.read)?;
        sources.name = self.name.clone().unwrap_or_default();
        sources.provenance.arguments.clone_from(&self.labels);
        Ok(sources)
    }

    fn path_of(&self, number: usize) -> PathBuf {
        self.folder.path().join(number.to_string())
    }
}

/// The last part of a name, with a number if another file has it. The ending stays, since it may tell the format.
fn label(given: &str, taken: &[String]) -> String {
    let name = given.rsplit(['/', '\\']).next().unwrap_or_default().replace(char::is_control, "_");
    let name = Some(name.trim()).filter(|name| name.contains(|sign| sign != '.')).unwrap_or("file");
    let (stem, ending) = name.split_at(name.find('.').unwrap_or(name.len()));
    let numbered = (2..).map(|number| format!("{stem} ({number}){ending}"));
    std::iter::once(name.to_owned()).chain(numbered).find(|label| !taken.contains(label)).unwrap_or_default()
}

/// Readers hold their columns for as long as the process runs. So each distinct list is kept once, and only so many.
pub fn lasting_columns(given: Vec<String>) -> Result<&'static [NamedColumn], String> {
    static KEPT: Mutex<BTreeMap<Vec<String>, &'static [NamedColumn]>> = Mutex::new(BTreeMap::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(columns) = kept.get(&given) {
        return Ok(columns);
    }
    let columns = given.iter().map(|text| text.parse()).collect::<Result<Vec<NamedColumn>, _>>()?;
    if kept.len() >= MOST_COLUMN_LISTS && !columns.is_empty() {
        return Err(format!("this server has been given {MOST_COLUMN_LISTS} different lists of columns; restart it"));
    }
    Ok(*kept.entry(given).or_insert(columns.leak()))
}
