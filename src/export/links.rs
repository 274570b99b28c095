//! The citation links as one CSV file, which `lotka load` takes back.

use std::path::Path;
use std::pin::pin;

use anyhow::{Result, ensure};
use futures_util::TryStreamExt;

use super::files::CsvFile;
use super::source::Source;
use crate::domain::matching::matched_by;
use crate::domain::spreadsheet::guarded;

const COLUMNS: [&str; 7] =
    ["citing", "cited", "creation", "author_sc", "matched_by", "citing_article", "cited_article"];

/// Gives the number of links.
pub async fn write(source: &Source<'_>, path: &Path) -> Result<u64> {
    let (mut file, mut count) = (CsvFile::start(path, &COLUMNS)?, 0);
    let mut rows = pin!(source.rows(include_str!("links.sql")).await?);
    while let Some(row) = rows.try_next().await? {
        let cell = |column| match column {
            "matched_by" => matched_by(row.get(column)).into(),
            _ => guarded(row.get::<_, Option<&str>>(column).unwrap_or_default()),
        };
        file.writer.write_record(COLUMNS.map(cell).iter().map(|cell| cell.as_bytes()))?;
        count += 1;
    }
    ensure!(
        count > 0,
        "the collection holds no citation links; load records with their references, or a file of links"
    );
    file.publish().map(|()| count)
}
