//! A sheet's cells as text. Empty ones take no memory, so a stray cell far from the table costs none.

use std::fmt::Write;

use anyhow::Result;
use calamine::Data;
use csv::StringRecord;

use crate::domain::limits::{RECORD, SHEET, WORKBOOK, check_growth};
use crate::sources::formats::table::sheet::Rows;

struct Cell {
    row: u32,
    column: u32,
    /// Its byte range in `Cells::text`.
    start: u32,
    end: u32,
}

pub struct Cells {
    text: String,
    filled: Vec<Cell>,
    file_bytes: usize,
    /// The first and the last that have a cell.
    rows: (u32, u32),
    columns: (u32, u32),
}

impl Cells {
    pub fn new(file_bytes: usize) -> Self {
        Self { text: String::new(), filled: Vec::new(), file_bytes, rows: (u32::MAX, 0), columns: (u32::MAX, 0) }
    }

    pub fn is_empty(&self) -> bool {
        self.filled.is_empty()
    }

    /// A later cell at the same position replaces an earlier one.
    pub fn add(&mut self, (row, column): (u32, u32), value: &Data) -> Result<()> {
        let start = self.text.len() as u32;
        match value {
            Data::Empty => return Ok(()),
            Data::DateTime(moment) => {
                let (year, month, day, ..) = moment.to_ymd_hms_milli();
                write!(self.text, "{year:04}-{month:02}-{day:02}")?;
            }
            other => write!(self.text, "{other}")?,
        }
        let widened = |(first, last): (u32, u32), at: u32| (first.min(at), last.max(at));
        (self.rows, self.columns) = (widened(self.rows, row), widened(self.columns, column));
        let [height, width] = [self.rows, self.columns].map(|(first, last)| (last - first) as usize + 1);
        let checked = (SHEET.check("the sheet", height.saturating_mul(width)))
            .and(WORKBOOK.check("the sheet's text", self.text.len()))
            .and(check_growth("the sheet's text", self.file_bytes, self.text.len()));
        checked.map_err(|excess| excess.at(i64::from(row) + 1))?;
        self.filled.push(Cell { row, column, start, end: self.text.len() as u32 });
        Ok(())
    }

    pub fn into_rows(mut self) -> impl Rows + use<> {
        // Last to first, so that rows come off the end.
        self.filled.sort_unstable_by_key(|cell| std::cmp::Reverse((cell.row, cell.column, cell.start, cell.end)));
        self.filled.dedup_by_key(|cell| (cell.row, cell.column));
        self
    }
}

impl Rows for Cells {
    /// Empty rows are passed over.
    fn next(&mut self, cells: &mut StringRecord) -> Result<Option<i64>> {
        let Some(row) = self.filled.last().map(|cell| cell.row) else { return Ok(None) };
        let line = i64::from(row) + 1;
        cells.clear();
        for column in self.columns.0..=self.columns.1 {
            let cell = self.filled.pop_if(|cell| (cell.row, cell.column) == (row, column));
            let text = cell.map_or("", |cell| &self.text[cell.start as usize..cell.end as usize]);
            RECORD.check("the row", cells.as_slice().len() + text.len()).map_err(|excess| excess.at(line))?;
            cells.push_field(text);
        }
        Ok(Some(line))
    }
}
