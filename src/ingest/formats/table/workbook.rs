//! The sheets of an Excel or OpenDocument workbook.

use std::io::{Cursor, Read};
use std::sync::Arc;

use anyhow::{Context, Result};
use calamine::{Data, Range, Reader, Sheets};
use csv::StringRecord;
use indicatif::ProgressBar;

use super::{HEADER_WITHIN_ROWS, IsHeader, Rows, Sheet};
use crate::ingest::formats::Entry;

pub struct Workbook(Sheets<Cursor<Arc<[u8]>>>);

impl Workbook {
    pub fn open(entry: &Entry) -> Result<Self> {
        let mut bytes = Vec::new();
        entry.bytes(&ProgressBar::hidden())?.read_to_end(&mut bytes)?;
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes.into()))
            .map(Self)
            .context("cannot be opened as a workbook")
    }

    pub fn sheet_names(&self) -> Vec<String> {
        self.0.sheet_names()
    }

    pub fn is_empty(&mut self, sheet: &str) -> bool {
        self.0.worksheet_range(sheet).is_ok_and(|range| range.is_empty())
    }

    pub fn table(&mut self, sheet: &str, is_header: IsHeader) -> Result<Option<Sheet>> {
        let mut range = self.0.worksheet_range(sheet).with_context(|| format!("cannot read the sheet {sheet}"))?;
        // A program may write a formula and not its result, which must not pass for an empty cell.
        let formulas = self.0.worksheet_formula(sheet).unwrap_or_default();
        let (top, left) = formulas.start().unwrap_or_default();
        for (row, column, formula) in formulas.used_cells() {
            let place = (top + row as u32, left + column as u32);
            if range.start().is_some_and(|start| start.0 <= place.0 && start.1 <= place.1)
                && range.get_value(place).is_none_or(|value| *value == Data::Empty)
            {
                range.set_value(place, Data::String(format!("={formula}")));
            }
        }

        let (mut rows, mut header) = (Cells { range, next: 0 }, StringRecord::new());
        for _ in 0..HEADER_WITHIN_ROWS {
            let Some(header_line) = rows.next(&mut header)? else { break };
            if is_header(&header) {
                return Ok(Some(Sheet { header, header_line, rows: Box::new(rows), decimal_point: true }));
            }
        }
        Ok(None)
    }
}

struct Cells {
    range: Range<Data>,
    next: usize,
}

impl Rows for Cells {
    fn next(&mut self, cells: &mut StringRecord) -> Result<Option<i64>> {
        let Some((first_row, _)) = self.range.start().filter(|_| self.next < self.range.height()) else {
            return Ok(None);
        };
        cells.clear();
        for cell in &self.range[self.next] {
            match cell {
                Data::DateTime(moment) => {
                    let (year, month, day, ..) = moment.to_ymd_hms_milli();
                    cells.push_field(&format!("{year:04}-{month:02}-{day:02}"));
                }
                other => cells.push_field(&other.to_string()),
            }
        }
        self.next += 1;
        Ok(Some(i64::from(first_row) + self.next as i64))
    }
}
