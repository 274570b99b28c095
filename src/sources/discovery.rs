//! Turns the SOURCE arguments of a load into inputs.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::formats::classic::{self, Database, Table};
use super::formats::json::facts::{FactFile, Facts};
use super::formats::world::{WorldResult, is_world};
use super::formats::{self, ReadOptions, SourceFile, pack};
use super::input::{Input, Noted};
use super::report::SkippedFile;
use crate::domain::record::Origin;
use crate::domain::world::rows::SUMMARY_FILE;
use crate::generate::MARKER_FILE;
use crate::store::Address;

const UNKNOWN: &str = "in no format that Lotka reads";
const PACKED_TWICE: &str = "an archive inside another, which is not opened; unpack the outer one first";

#[derive(Default)]
pub struct Sources {
    pub inputs: Vec<Box<dyn Input>>,
    pub skipped: Vec<SkippedFile>,
    pub is_demo: bool,
    /// A whole collection, which is no input, and takes the place of the warehouse's.
    pub pack: Option<SourceFile>,
    /// What the load is to be remembered as, if the user has said.
    pub name: String,
    pub provenance: Provenance,
}

/// Where a load's inputs come from.
#[derive(Default)]
pub struct Provenance {
    /// The last part of each path, and each database's name.
    pub arguments: Vec<String>,
    /// The parts of the inputs' names that are not to be remembered: the folders of whole paths, and servers' addresses.
    pub places: Vec<String>,
    /// Each with the names of its inputs.
    pub files: Vec<(SourceFile, Vec<String>)>,
    /// A hash of each one's rows.
    pub databases: Vec<String>,
}

impl Provenance {
    fn add_argument(&mut self, path: &Path) {
        let whole = path.canonicalize().unwrap_or_default();
        self.arguments.push(path.file_name().or(whole.file_name()).unwrap_or_default().to_string_lossy().into_owned());
        let folder = path.parent().filter(|folder| folder.is_absolute() && folder.parent().is_some());
        self.places.extend(folder.map(|folder| format!("{}/", folder.display())));
    }
}

impl Sources {
    pub async fn discover(arguments: &[OsString], options: ReadOptions) -> Result<Self> {
        let mut sources = Self::default();
        for argument in arguments {
            match argument.to_str().filter(|text| Address::resembles_url(text)) {
                Some(url) => sources.add_database(&Address::parse(url)?).await?,
                None => {
                    sources.add_path(Path::new(argument), options)?;
                    sources.provenance.add_argument(Path::new(argument));
                }
            }
        }
        if !arguments.is_empty() {
            sources.check_all_used(options)?;
        }
        Ok(sources)
    }

    /// Files whose names are only labels. They are read as an archive's are, so no name is ever opened as a path.
    pub fn of_files(files: Vec<SourceFile>, options: ReadOptions) -> Result<Self> {
        let mut sources = Self::default();
        sources.provenance.arguments = files.iter().map(|file| file.name.display().to_string()).collect();
        sources.add_members(files, options)?;
        sources.check_all_used(options).map(|()| sources)
    }

    /// A mistyped path or header must not pass for one that was obeyed.
    fn check_all_used(&self, options: ReadOptions) -> Result<()> {
        let skipped = || self.skipped.iter().map(|file| file.name.clone());
        for given in options.path_encodings {
            let mut names = self.inputs.iter().map(|input| input.name()).chain(skipped());
            let is_used = names.any(|name| given.covers(Path::new(&name)));
            ensure!(is_used, "--encoding names {}, which is no text file or folder of this load", given.path);
        }
        ensure!(
            options.columns.is_empty() || self.inputs.iter().any(|input| formats::has_named_columns(&**input)),
            "--column fits no file: none has all those columns and a title or an identifier, or it is in a known \
             format. To read such a file by your columns, add --format table"
        );
        ensure!(
            !options.baseline_only || self.inputs.iter().any(|input| is_world(&**input)),
            "--baseline-only fits no source: none is a result of `lotka world`"
        );
        Ok(())
    }

    /// Files of facts about datasets, or folders of them.
    pub fn facts(paths: &[PathBuf], facts: Facts) -> Result<Self> {
        let mut inputs: Vec<Box<dyn Input>> = Vec::new();
        for path in paths {
            let files = if path.is_dir() { visible_entries(path)? } else { vec![path.clone()] };
            for file in files {
                let file = open(&file)?;
                let members = file.members()?.unwrap_or_else(|| vec![file]).into_iter();
                inputs.extend(
                    members.filter(|one| !is_clutter(&one.name)).map(|one| Box::new(FactFile(one, facts)) as _),
                );
            }
        }
        ensure!(!inputs.is_empty(), "found no file to read");
        Ok(Self { inputs, ..Self::default() })
    }

    /// Folders that `generate` has just written.
    pub fn demo(folders: &[&Path]) -> Result<Self> {
        let mut sources = Self { is_demo: true, name: "The demo".to_owned(), ..Self::default() };
        sources.provenance.places = folders.iter().map(|folder| format!("{}/", folder.display())).collect();
        folders.iter().try_for_each(|folder| sources.add_folder(folder, ReadOptions::default()))?;
        Ok(sources)
    }

    async fn add_database(&mut self, address: &Address) -> Result<()> {
        let database = Database::open(address).await?.with_context(|| {
            format!(
                "{address} holds no classic tables: it needs article(article_id) and authorship(article_id, author_id)"
            )
        })?;
        self.provenance.arguments.push(address.database().to_owned());
        self.provenance.places.push(format!(" at {address}"));
        self.provenance.databases.push(database.fingerprint().await?);
        self.inputs.extend(database.inputs());
        Ok(())
    }

    fn add_path(&mut self, path: &Path, options: ReadOptions) -> Result<()> {
        if path.metadata().with_context(|| format!("cannot read {}", path.display()))?.is_dir() {
            return self.add_folder(path, options);
        }
        let origin = self.origin(path.parent().unwrap_or(Path::new(".")));
        let file = with_encoding(open(path)?, options);
        if !self.add_file(&file, origin, options)? {
            ensure!(!file.is_packed_twice()?, "{} is {PACKED_TWICE}", path.display());
            bail!("{} is {}", path.display(), unknown(&file, options)?);
        }
        Ok(())
    }

    /// Says whether it was recognised. An archive is read as a folder would be.
    fn add_file(&mut self, file: &SourceFile, origin: Origin, options: ReadOptions) -> Result<bool> {
        let name = || file.name.display().to_string();
        if file.name.ends_with(SUMMARY_FILE) {
            return self.add_world(file, |path| SourceFile::at(path).ok(), options).map(|()| true);
        }
        if let Some(members) = file.members().with_context(name)? {
            if pack::is_pack(&members) {
                ensure!(
                    self.pack.replace(file.clone()).is_none(),
                    "{} is a second packed collection; load one",
                    name()
                );
                return Ok(true);
            }
            return self.add_members(members, options).map(|()| true);
        }
        let inputs = formats::recognise(file, origin, options).with_context(name)?;
        Ok(self.add_inputs(file, inputs))
    }

    fn add_members(&mut self, mut members: Vec<SourceFile>, options: ReadOptions) -> Result<()> {
        if let Some(summary) = members.iter().find(|member| member.name.ends_with(SUMMARY_FILE)) {
            let find = |path: &Path| members.iter().find(|member| member.name == path).cloned();
            return self.add_world(summary, find, options);
        }
        let is_synthetic = members.iter().any(|member| member.name.ends_with(MARKER_FILE));
        members.retain(|member| !is_clutter(&member.name));
        self.add_files(members, if is_synthetic { Origin::Synthetic } else { Origin::Classic }, options).map(drop)
    }

    /// Says whether there are any.
    fn add_inputs(&mut self, file: &SourceFile, inputs: Vec<Box<dyn Input>>) -> bool {
        let (before, names) = (self.inputs.len(), inputs.iter().map(|input| input.name()).collect());
        self.provenance.files.extend((!inputs.is_empty()).then(|| (file.clone(), names)));
        self.inputs.extend(inputs);
        self.inputs.len() > before
    }

    /// Only the files that its summary lists are read, so that a result which is not whole never loads in part.
    fn add_world(
        &mut self,
        summary: &SourceFile,
        find: impl Fn(&Path) -> Option<SourceFile>,
        options: ReadOptions,
    ) -> Result<()> {
        let name = summary.name.display();
        if let Some(other) = self.inputs.iter().find(|input| is_world(&***input)) {
            bail!("{} and {name} are both results of `lotka world`; load one of them", other.name());
        }
        let (result, works) = WorldResult::open(summary, !options.baseline_only, find).context(name.to_string())?;
        let origin = if result.world.synthetic { Origin::Synthetic } else { Origin::Classic };
        self.add_inputs(summary, vec![Box::new(result)]);
        for file in works {
            let is_read = self.add_file(&file, origin, ReadOptions { format: None, ..options })?;
            ensure!(is_read, "{} is {}", file.name.display(), unknown(&file, options)?);
        }
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path, options: ReadOptions) -> Result<()> {
        if folder.join(SUMMARY_FILE).exists() {
            return self.add_path(&folder.join(SUMMARY_FILE), options);
        }
        let paths = visible_entries(folder).with_context(|| format!("cannot read {}", folder.display()))?;
        let (folders, files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
        let files = files.iter().map(|path| open(path)).collect::<Result<_>>()?;
        let has_tables = self.add_files(files, self.origin(folder), options)?;
        for inner in folders {
            // A link may lead in a circle.
            if has_tables || inner.is_symlink() {
                self.skip(&inner, "a folder; name it as a source to load it".to_owned());
            } else {
                self.add_folder(&inner, options)?;
            }
        }
        Ok(())
    }

    /// Says whether they hold classic tables, beside which other files are skipped.
    fn add_files(&mut self, files: Vec<SourceFile>, origin: Origin, options: ReadOptions) -> Result<bool> {
        let (mut tables, mut others): (Vec<(Table, SourceFile)>, _) = (Vec::new(), Vec::new());
        for file in files.into_iter().map(|file| with_encoding(file, options)) {
            // An export may well be called articles.csv.
            let is_export = || formats::is_export(&file, options).with_context(|| file.name.display().to_string());
            match Table::named_by(&file.unpacked_name()) {
                Some(table) if !is_export()? => tables.push((table, file)),
                _ => others.push(file),
            }
        }
        tables.sort_by_key(|(table, _)| *table);
        if let Some([(table, one), (_, other)]) = tables.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            let [one, other] = [one, other].map(|file| file.name.display());
            bail!("{one} and {other} are both the table {}; move one away", table.name());
        }
        for (_, file) in &tables {
            self.add_file(file, origin, options)?;
        }
        let (before, mut unread) = (self.inputs.len(), Vec::new());
        for file in others {
            let belongs = || formats::goes_with_tables(&file, options).with_context(|| file.name.display().to_string());
            if !tables.is_empty() && belongs()? {
                self.add_file(&file, origin, ReadOptions { format: None, ..options })?;
            } else if !tables.is_empty() {
                self.skip(
                    &file.name,
                    format!(
                        "not named as one of the classic tables ({}), nor citations or teams",
                        classic::table_names()
                    ),
                );
            } else if !self.add_file(&file, origin, options)? {
                unread.push(file);
            }
        }
        let registry = (before..self.inputs.len()).find(|&at| formats::is_registry(&*self.inputs[at]));
        unread.iter().try_for_each(|file| self.pass_over(file, registry, options))?;
        Ok(!tables.is_empty())
    }

    /// `registry` is the input beside it that is ROR's dump. Its other forms hold nothing more, so they are no loss.
    fn pass_over(&mut self, file: &SourceFile, registry: Option<usize>, options: ReadOptions) -> Result<()> {
        if file.is_packed_twice()? {
            self.skip(&file.name, PACKED_TWICE.to_owned());
        } else if let Some(at) = registry
            && let Some(form) = formats::other_form_of_registry(file, options)?
        {
            let note = format!("passed over {}, which is the registry as {form}", file.name.display());
            let input = self.inputs.remove(at);
            self.inputs.insert(at, Box::new(Noted { input, note }));
        } else {
            self.skip(&file.name, unknown(file, options)?);
        }
        Ok(())
    }

    fn skip(&mut self, path: &Path, reason: String) {
        self.skipped.push(SkippedFile { name: path.display().to_string(), reason });
    }

    fn origin(&self, folder: &Path) -> Origin {
        match (self.is_demo, folder.join(MARKER_FILE).exists()) {
            (true, _) => Origin::Demo,
            (false, true) => Origin::Synthetic,
            (false, false) => Origin::Classic,
        }
    }
}

fn open(path: &Path) -> Result<SourceFile> {
    SourceFile::at(path).with_context(|| format!("cannot read {}", path.display()))
}

fn with_encoding(mut file: SourceFile, options: ReadOptions) -> SourceFile {
    file.encoding = options.encoding_given_for(&file.name);
    file
}

fn unknown(file: &SourceFile, options: ReadOptions) -> Result<String> {
    let description = formats::describe(file, options).with_context(|| file.name.display().to_string())?;
    Ok(format!("{UNKNOWN}: {description}"))
}

/// What systems and spreadsheets put in a folder unasked, and our own marker.
fn is_clutter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name.starts_with("~$") || [MARKER_FILE, "Thumbs.db", "desktop.ini"].contains(&&*name)
}

fn visible_entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|found| Ok(found?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_clutter(path));
    paths.sort();
    Ok(paths)
}

/// A file in the folder that a load would take for one of the classic tables.
pub fn classic_table_in(folder: &Path) -> std::io::Result<Option<PathBuf>> {
    Ok(visible_entries(folder)?.into_iter().find(|path| Table::named_by(path).is_some()))
}
