//! The collection as files for other programs, streamed from one version of the data.

mod bibliometrix;
mod classic;
mod curation;
pub mod files;
mod links;
pub mod pack;
mod source;

use std::path::Path;

use anyhow::{Result, bail};
use indicatif::ProgressBar;

use crate::store::{Address, snapshot_of};
use files::CsvFile;
use source::{EMPTY, Source};

#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Target {
    /// One CSV file that starts with bibliometrix's 24 columns
    Bibliometrix,
    /// A folder with the six classic tables
    Classic,
    /// One file of the decisions about authors and organisations, and the thesaurus, for `lotka load`
    Curation,
    /// One CSV file of the citation links and how each was matched, for `lotka load`
    Links,
}

/// Gives the number of articles, of decisions or of links. Files appear only once all are whole.
pub async fn write(warehouse: &Address, target: Target, out: &Path, progress: &ProgressBar) -> Result<u64> {
    let mut client = warehouse.connect_for_copy().await?;
    let snapshot = snapshot_of(&mut client).await?;
    let source = Source { transaction: &snapshot, progress };
    let about = source.transaction.query_one("SELECT articles, synthetic FROM lotka.warehouse", &[]).await?;
    let articles: i64 = about.get("articles");
    let tables = match target {
        Target::Curation => return curation::write(&snapshot, out).await,
        Target::Links => return links::write(&source, out).await,
        _ if articles == 0 => bail!(EMPTY),
        Target::Bibliometrix => vec![bibliometrix::write(&source, out).await?],
        Target::Classic => classic::write(&source, out, about.get("synthetic")).await?,
    };
    tables.into_iter().try_for_each(CsvFile::publish)?;
    Ok(articles as u64)
}
