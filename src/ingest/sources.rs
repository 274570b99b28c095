//! Turns the SOURCE arguments of a load into inputs.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::formats::classic::{self, Database, Table};
use super::formats::{self, ReadOptions};
use super::input::Input;
use super::mirror::Mirror;
use super::report::SkippedFile;
use crate::generate::MARKER_FILE;
use crate::model::record::Origin;
use crate::warehouse::Address;

#[derive(Default)]
pub struct Sources {
    pub(super) inputs: Vec<Box<dyn Input>>,
    pub(super) skipped: Vec<SkippedFile>,
    pub(super) mirror: Option<Mirror>,
    pub(super) is_demo: bool,
}

impl Sources {
    pub async fn survey(arguments: &[OsString], options: ReadOptions) -> Result<Self> {
        let mut sources = Self::default();
        for argument in arguments {
            match argument.to_str().filter(|text| Address::resembles_url(text)) {
                Some(url) => sources.add_database(&Address::parse(url)?).await?,
                None => sources.add_path(Path::new(argument), options)?,
            }
        }
        Ok(sources)
    }

    /// A folder that `generate` has just written.
    pub fn demo(folder: &Path) -> Result<Self> {
        let mut sources = Self { is_demo: true, ..Self::default() };
        sources.add_folder(folder, ReadOptions::default())?;
        Ok(sources)
    }

    async fn add_database(&mut self, address: &Address) -> Result<()> {
        let database = Database::open(address).await?.with_context(|| {
            format!(
                "{address} holds no classic tables: it needs article(article_id) and authorship(article_id, author_id)"
            )
        })?;
        self.inputs.extend(database.inputs());
        Ok(())
    }

    fn add_path(&mut self, path: &Path, options: ReadOptions) -> Result<()> {
        if path.metadata().with_context(|| format!("cannot read {}", path.display()))?.is_dir() {
            return self.add_folder(path, options);
        }
        let origin = self.origin(path.parent().unwrap_or(Path::new(".")));
        if !self.add_file(path, origin, options)? {
            bail!("{} is in no format that Lotka reads. {}", path.display(), formats::UNDERSTOOD);
        }
        Ok(())
    }

    /// Says whether it was recognised.
    fn add_file(&mut self, path: &Path, origin: Origin, options: ReadOptions) -> Result<bool> {
        let before = self.inputs.len();
        self.inputs.extend(formats::recognise(path, origin, options)?);
        Ok(self.inputs.len() > before)
    }

    fn add_folder(&mut self, folder: &Path, options: ReadOptions) -> Result<()> {
        let paths = visible_entries(folder).with_context(|| format!("cannot read {}", folder.display()))?;
        let origin = self.origin(folder);
        let (mut tables, mut others): (Vec<(Table, PathBuf)>, _) = (Vec::new(), Vec::new());
        for path in paths {
            match Table::named_by(&path).filter(|_| !path.is_dir()) {
                Some(table) => tables.push((table, path)),
                None => others.push(path),
            }
        }
        tables.sort();
        if let Some([(table, one), (_, other)]) = tables.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            bail!("{} and {} are both the table {}; move one away", one.display(), other.display(), table.name());
        }
        for (_, path) in &tables {
            self.add_file(path, origin, options)?;
        }
        for path in others {
            let reason = if path.is_dir() {
                "a folder; name it as a source to load it".to_owned()
            } else if !tables.is_empty() {
                format!("not named as one of the classic tables ({})", classic::table_names())
            } else if self.add_file(&path, origin, options)? {
                continue;
            } else {
                "in no format that Lotka reads".to_owned()
            };
            self.skipped.push(SkippedFile { name: path.display().to_string(), reason });
        }
        Ok(())
    }

    fn origin(&self, folder: &Path) -> Origin {
        match (self.is_demo, folder.join(MARKER_FILE).exists()) {
            (true, _) => Origin::Demo,
            (false, true) => Origin::Synthetic,
            (false, false) => Origin::Classic,
        }
    }
}

/// Leaves out what systems and spreadsheets put in a folder unasked, and our own marker.
fn visible_entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !(name.starts_with('.')
            || name.starts_with("~$")
            || [MARKER_FILE, "Thumbs.db", "desktop.ini"].contains(&&*name))
        {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// A file in the folder that a load would take for one of the classic tables.
pub fn classic_table_in(folder: &Path) -> std::io::Result<Option<PathBuf>> {
    Ok(visible_entries(folder)?.into_iter().find(|path| Table::named_by(path).is_some()))
}
