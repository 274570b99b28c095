//! The readers. Each streams `Record`s, and knows nothing of the warehouse.

pub mod classic;
mod table;

use std::path::Path;

use anyhow::{Context, Result};
use encoding_rs::Encoding;

use super::input::Input;
use crate::model::record::Origin;

pub const UNDERSTOOD: &str = "Lotka reads the classic tables article, authorship, author, journal, category and \
     article_category, as delimited text or workbooks. Their headers must name the id columns, such as article_id.";

#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// One of the six classic tables
    Classic,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct ReadOptions {
    /// For text with no byte-order mark. The default is UTF-8.
    pub encoding: Option<&'static Encoding>,
    /// Every file must be in this format.
    pub format: Option<Format>,
    pub stored_figures: bool,
}

/// The readers for a file: one, or one for each sheet of a workbook, or none if its format is unknown.
pub fn recognise(path: &Path, origin: Origin, options: ReadOptions) -> Result<Vec<Box<dyn Input>>> {
    let found = classic::tables_in(path, origin, options).with_context(|| path.display().to_string())?;
    if found.is_empty() && options.format == Some(Format::Classic) {
        anyhow::bail!("{} is not a classic table. {UNDERSTOOD}", path.display());
    }
    Ok(found)
}
