//! Rows under a header, from delimited text, a workbook or a database.

mod delimited;
mod metered;
pub mod numbers;
mod quotes;
mod sheet;
mod workbook;

use anyhow::{Result, ensure};
use csv::StringRecord;
use encoding_rs::Encoding;
use indicatif::ProgressBar;

use super::source_file::SourceFile;
pub use sheet::{HEADER_WITHIN_ROWS, IsHeader, Rows, Sheet};
pub use workbook::Workbook;

/// The table on that sheet, or in that text, whose header passes the test.
pub fn open(
    source: &SourceFile,
    sheet: Option<&str>,
    encoding: Option<&'static Encoding>,
    progress: &ProgressBar,
    is_header: IsHeader,
) -> Result<Option<Sheet>> {
    let Some(sheet) = sheet else { return delimited::open(source.text(encoding, progress)?, is_header) };
    progress.inc(source.length);
    Workbook::open(source)?.table(sheet, is_header)
}

/// Whether two names of a column or table differ only in case, spacing and punctuation.
pub fn same_name(one: &str, other: &str) -> bool {
    let letters = |name| str::chars(name).filter(|symbol| symbol.is_alphanumeric()).flat_map(char::to_lowercase);
    letters(one).eq(letters(other))
}

/// In a table that people type: whether a row is blank, a ruled line or the header again. One that is too wide is an error.
pub fn is_filler(header: &StringRecord, cells: &StringRecord, line: i64) -> Result<bool> {
    let is_ruled = cells.as_slice().chars().all(|sign| sign.is_whitespace() || "-=_*`\u{1a}".contains(sign));
    let repeats_header = cells.len() > 1 && cells.iter().zip(header).all(|(cell, name)| same_name(cell, name));
    ensure!(
        is_ruled || repeats_header || cells.iter().skip(header.len()).all(|cell| bare(cell).is_empty()),
        "line {line}: has more cells than the header; quote the cell that holds the separator"
    );
    Ok(is_ruled || repeats_header)
}

/// A cell's text, without padding or the `="…"` that keeps a spreadsheet from reading it as a number.
pub fn bare(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}
