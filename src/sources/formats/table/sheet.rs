//! A header, and the rows below it.

use anyhow::Result;
use csv::StringRecord;

/// A title, notes and empty rows may come before the header.
pub const HEADER_WITHIN_ROWS: usize = 50;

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
