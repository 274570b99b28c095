//! The collection as files for other programs, streamed from one version of the data.

mod bibliometrix;
mod classic;
mod curation;

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use futures_util::{Stream, TryStreamExt};
use indicatif::ProgressBar;
use tempfile::NamedTempFile;
use tokio_postgres::{Row, Transaction};

use crate::store::{Address, snapshot_of};

#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Target {
    /// One CSV file with bibliometrix's 24 columns
    Bibliometrix,
    /// A folder with the six classic tables
    Classic,
    /// One file of the decisions about who is who, for `lotka load`
    Curation,
}

/// Gives the number of articles, or of decisions. Files appear only once all are whole.
pub async fn write(warehouse: &Address, target: Target, out: &Path, progress: &ProgressBar) -> Result<u64> {
    let mut client = warehouse.connect_for_copy().await?;
    let snapshot = snapshot_of(&mut client).await?;
    let source = Source { transaction: &snapshot, progress };
    let about = source.transaction.query_one("SELECT articles, synthetic FROM lotka.warehouse", &[]).await?;
    let articles: i64 = about.get("articles");
    let tables = match target {
        Target::Curation => return curation::write(&snapshot, out).await,
        _ if articles == 0 => bail!("the warehouse is empty; load something first, or name its --data-dir"),
        Target::Bibliometrix => vec![bibliometrix::write(&source, out).await?],
        Target::Classic => classic::write(&source, out, about.get("synthetic")).await?,
    };
    tables.into_iter().try_for_each(Table::publish)?;
    Ok(articles as u64)
}

/// A file that is written beside its place.
fn draft_of(path: &Path) -> Result<NamedTempFile> {
    ensure!(!path.is_dir(), "{} is a folder; name a file", path.display());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    // Those of any new file, less the umask.
    Ok(tempfile::Builder::new().permissions(PermissionsExt::from_mode(0o666)).tempfile_in(folder)?)
}

fn publish(draft: NamedTempFile, path: &Path) -> Result<()> {
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

struct Source<'a> {
    transaction: &'a Transaction<'a>,
    progress: &'a ProgressBar,
}

impl Source<'_> {
    async fn rows(&self, query: &str) -> Result<impl Stream<Item = Result<Row, tokio_postgres::Error>>> {
        let rows = self.transaction.query_raw(query, std::iter::empty::<i32>()).await?;
        Ok(rows.inspect_ok(|_| self.progress.inc(1)))
    }
}

/// A CSV file that is being written.
struct Table {
    writer: csv::Writer<NamedTempFile>,
    path: PathBuf,
}

impl Table {
    fn start(path: &Path, header: &[&str]) -> Result<Self> {
        let mut writer = csv::Writer::from_writer(draft_of(path)?);
        writer.write_record(header)?;
        Ok(Self { writer, path: path.to_owned() })
    }

    fn publish(self) -> Result<()> {
        publish(self.writer.into_inner().map_err(|error| error.into_error())?, &self.path)
    }
}
