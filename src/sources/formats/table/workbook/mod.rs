//! The sheets of an Excel or OpenDocument workbook.

mod cells;
mod size;

use std::io::{Cursor, Read};
use std::sync::Arc;

use anyhow::{Context, Result};
use calamine::{Data, DataRef, Reader, Sheets, XlsxError, XlsxFormulaMetadata};
use csv::StringRecord;
use indicatif::ProgressBar;

use super::sheet::{HEADER_WITHIN_ROWS, IsHeader, Rows, Sheet};
use crate::domain::limits::WORKBOOK;
use crate::sources::formats::source_file::SourceFile;
use cells::Cells;

pub struct Workbook {
    sheets: Sheets<Cursor<Arc<[u8]>>>,
    file_bytes: usize,
}

impl Workbook {
    pub fn open(source: &SourceFile) -> Result<Self> {
        let mut bytes = Vec::new();
        source.bytes(&ProgressBar::hidden())?.take(WORKBOOK.most as u64 + 1).read_to_end(&mut bytes)?;
        size::check(&bytes, source.length as usize)?;
        let sheets = calamine::open_workbook_auto_from_rs(Cursor::new(bytes.into()));
        Ok(Self { sheets: sheets.context("cannot be opened as a workbook")?, file_bytes: source.length as usize })
    }

    pub fn sheet_names(&self) -> Vec<String> {
        self.sheets.sheet_names()
    }

    pub fn is_empty(&mut self, sheet: &str) -> bool {
        self.cells(sheet).is_ok_and(|cells| cells.is_empty())
    }

    pub fn table(&mut self, sheet: &str, is_header: IsHeader) -> Result<Option<Sheet>> {
        let cells = self.cells(sheet).with_context(|| format!("cannot read the sheet {sheet}"))?;
        let (mut rows, mut header) = (cells.into_rows(), StringRecord::new());
        for _ in 0..HEADER_WITHIN_ROWS {
            let Some(header_line) = rows.next(&mut header)? else { break };
            if is_header(&header) {
                return Ok(Some(Sheet { header, header_line, rows: Box::new(rows), decimal_point: true }));
            }
        }
        Ok(None)
    }

    /// A program may write a formula and not its result, which must not pass for an empty cell.
    fn cells(&mut self, sheet: &str) -> Result<Cells> {
        let mut cells = Cells::new(self.file_bytes);
        match &mut self.sheets {
            // Cell by cell, since calamine's ranges take memory for each empty cell and each use of a shared text.
            Sheets::Xlsx(book) => {
                let mut reader = match book.worksheet_cells_reader(sheet) {
                    Err(XlsxError::NotAWorksheet(_)) => return Ok(cells),
                    reader => reader?,
                };
                while let Some(cell) = reader.next_cell_with_formula_metadata()? {
                    let value = match (cell.value, cell.formula) {
                        (DataRef::Empty, Some(XlsxFormulaMetadata::Normal { formula })) => {
                            formula_without_result(&formula)
                        }
                        (DataRef::Empty, Some(_)) => formula_without_result("…"),
                        (value, _) => value.into(),
                    };
                    cells.add(cell.pos, &value)?;
                }
            }
            Sheets::Xlsb(book) => {
                let mut reader = book.worksheet_cells_reader(sheet)?;
                while let Some(cell) = reader.next_cell()? {
                    cells.add(cell.get_position(), &cell.get_value().clone().into())?;
                }
            }
            book => {
                let (values, formulas) =
                    (book.worksheet_range(sheet)?, book.worksheet_formula(sheet).unwrap_or_default());
                let position = |start: Option<(u32, u32)>, row: usize, column: usize| {
                    let (top, left) = start.unwrap_or_default();
                    (top + row as u32, left + column as u32)
                };
                for (row, column, formula) in formulas.used_cells() {
                    cells.add(position(formulas.start(), row, column), &formula_without_result(formula))?;
                }
                for (row, column, value) in values.used_cells() {
                    cells.add(position(values.start(), row, column), value)?;
                }
            }
        }
        Ok(cells)
    }
}

fn formula_without_result(formula: &str) -> Data {
    Data::String(format!("={formula}"))
}
