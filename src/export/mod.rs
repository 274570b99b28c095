//! The collection as files for other programs, streamed from one version of the data.

mod bibliometrix;
mod classic;

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use futures_util::{Stream, TryStreamExt};
use indicatif::ProgressBar;
use tempfile::NamedTempFile;
use tokio_postgres::{IsolationLevel, Row, Transaction};

use crate::warehouse::Address;

#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Target {
    /// One CSV file with bibliometrix's 24 columns
    Bibliometrix,
    /// A folder with the six classic tables
    Classic,
}

/// Gives the number of articles. Files appear only once all are whole.
pub async fn write(warehouse: &Address, target: Target, out: &Path, progress: &ProgressBar) -> Result<u64> {
    let mut client = warehouse.connect_for_copy().await?;
    let snapshot = client.build_transaction().isolation_level(IsolationLevel::RepeatableRead).read_only(true);
    let snapshot = snapshot.start().await?;
    let source = Source { transaction: &snapshot, progress };
    let about = source.transaction.query_one("SELECT articles, synthetic FROM lotka.warehouse", &[]).await?;
    let articles: i64 = about.get("articles");
    ensure!(articles > 0, "the warehouse is empty; load something first, or name its --data-dir");
    let tables = match target {
        Target::Bibliometrix => vec![bibliometrix::write(&source, out).await?],
        Target::Classic => classic::write(&source, out, about.get("synthetic")).await?,
    };
    tables.into_iter().try_for_each(Table::publish)?;
    Ok(articles as u64)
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

/// A CSV file that is being written beside its place.
struct Table {
    writer: csv::Writer<NamedTempFile>,
    path: PathBuf,
}

impl Table {
    fn start(path: &Path, header: &[&str]) -> Result<Self> {
        ensure!(!path.is_dir(), "{} is a folder; name a file", path.display());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        // Those of any new file, less the umask.
        let file = tempfile::Builder::new().permissions(PermissionsExt::from_mode(0o666)).tempfile_in(folder)?;
        let mut writer = csv::Writer::from_writer(file);
        writer.write_record(header)?;
        Ok(Self { writer, path: path.to_owned() })
    }

    fn publish(self) -> Result<()> {
        let file = self.writer.into_inner().map_err(|error| error.into_error())?;
        file.as_file().sync_all()?;
        file.persist(self.path)?;
        Ok(())
    }
}
