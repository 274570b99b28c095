//! Rows under a header, from delimited text, a workbook or a database.

mod delimited;
pub mod numbers;
mod quotes;
mod workbook;

use std::path::Path;

use anyhow::Result;
use csv::StringRecord;
use encoding_rs::Encoding;
use indicatif::ProgressBar;

use super::Entry;
pub use delimited::open as open_text;
pub use workbook::Workbook;

/// A title, notes and empty rows may come before the header.
pub const HEADER_WITHIN_ROWS: usize = 50;
const WORKBOOK_EXTENSIONS: [&str; 5] = ["xlsx", "xlsm", "xlsb", "xls", "ods"];
const TEXT_EXTENSIONS: [&str; 5] = ["", "csv", "tsv", "txt", "tab"];

pub trait Rows {
    /// Fills `cells` with the next row, and gives the line on which it starts.
    fn next(&mut self, cells: &mut StringRecord) -> Result<Option<i64>>;
}

pub struct Sheet {
    pub header: StringRecord,
    pub header_line: i64,
    /// Those below the header.
    pub rows: Box<dyn Rows>,
    /// Whether the source can only mean a decimal point by a point, and thousands by a comma.
    pub decimal_point: bool,
}

pub type IsHeader<'a> = &'a dyn Fn(&StringRecord) -> bool;

/// The table on that sheet, or in that text, whose header passes the test.
pub fn open(
    entry: &Entry,
    sheet: Option<&str>,
    encoding: Option<&'static Encoding>,
    progress: &ProgressBar,
    is_header: IsHeader,
) -> Result<Option<Sheet>> {
    let Some(sheet) = sheet else { return open_text(entry.text(encoding, progress)?, is_header) };
    progress.inc(entry.length);
    Workbook::open(entry)?.table(sheet, is_header)
}

pub fn is_workbook(entry: &Entry) -> bool {
    WORKBOOK_EXTENSIONS.contains(&extension(&entry.unpacked_name()).as_str())
}

pub fn has_table_extension(path: &Path) -> bool {
    let extension = extension(path);
    TEXT_EXTENSIONS.iter().chain(&WORKBOOK_EXTENSIONS).any(|known| *known == extension)
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether two names of a column or table differ only in case, spacing and punctuation.
pub fn same_name(one: &str, other: &str) -> bool {
    let letters = |name| str::chars(name).filter(|symbol| symbol.is_alphanumeric()).flat_map(char::to_lowercase);
    letters(one).eq(letters(other))
}

/// A cell's text, without padding or the `="…"` that keeps a spreadsheet from reading it as a number.
pub fn bare(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}
