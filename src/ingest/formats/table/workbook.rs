//! The first sheet of an Excel or OpenDocument workbook that has the header.

use std::path::Path;

use anyhow::{Context, Result};
use calamine::{Data, Range, Reader};
use csv::StringRecord;

use super::{HEADER_WITHIN_ROWS, IsHeader, Rows, Sheet};

pub fn open(path: &Path, is_header: IsHeader) -> Result<Option<Sheet>> {
    let mut workbook = calamine::open_workbook_auto(path).context("cannot be opened as a workbook")?;
    for name in workbook.sheet_names() {
        let range = workbook.worksheet_range(&name).with_context(|| format!("cannot read the sheet {name}"))?;
        let (mut rows, mut header) = (Cells { range, next: 0 }, StringRecord::new());
        for _ in 0..HEADER_WITHIN_ROWS {
            let Some(header_line) = rows.next(&mut header)? else { break };
            if is_header(&header) {
                return Ok(Some(Sheet { header, header_line, rows: Box::new(rows), decimal_point: true }));
            }
        }
    }
    Ok(None)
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
