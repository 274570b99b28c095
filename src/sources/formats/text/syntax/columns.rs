//! A table of works, one to a row.

use anyhow::{Result, bail, ensure};
use csv::StringRecord;

use crate::domain::work::Work;
use crate::sources::formats::record_size::RecordSize;
use crate::sources::formats::table::{Sheet, bare, same_name};
use crate::sources::formats::text::fields::{Fields, known_as};
use crate::sources::input::Sink;
use crate::sources::report::FileReport;

/// How R, pandas, PostgreSQL and Excel write "no value".
const NO_VALUE: [&str; 8] = ["NA", "<NA>", "NaN", "nan", "None", "NULL", "\\N", "#N/A"];

pub struct Columns<'a, W = fn(Fields, &mut FileReport) -> Result<Work>> {
    /// As `Names` has them.
    pub names: &'a [&'a [&'static str]],
    /// The report says which of these the file lacks.
    pub expected: &'a [&'static str],
    /// Columns that are never empty, so a row that ends before one of them has lost cells.
    pub filled: &'static [&'static str],
    /// Given the header, puts a shifted row right, and says what was wrong with it.
    pub mend: fn(&StringRecord, &mut StringRecord) -> Option<&'static str>,
    pub work: W,
}

pub fn never_shifted(_: &StringRecord, _: &mut StringRecord) -> Option<&'static str> {
    None
}

pub fn has_column(header: &StringRecord, name: &str) -> bool {
    header.iter().any(|cell| same_name(cell, name))
}

/// How many of these columns the header has.
pub fn count_columns(header: &StringRecord, names: &[&str]) -> usize {
    names.iter().filter(|name| has_column(header, name)).count()
}

impl<W: Fn(Fields, &mut FileReport) -> Result<Work>> Columns<'_, W> {
    pub fn read(&self, mut sheet: Sheet, sink: &mut Sink) -> Result<()> {
        let positions = self.positions(&sheet, &mut sink.report)?;
        let width = sheet.header.len();
        let filled = positions.iter().filter(|(name, _)| self.filled.contains(name));
        let least_width = filled.map(|(_, at)| at + 1).max().unwrap_or(0);
        let used_width = positions.last().map_or(0, |(_, at)| at + 1);
        let (mut cells, mut whole_rows, mut short_rows, mut last_short) = (StringRecord::new(), 0, 0, None);
        while let Some(line) = sheet.rows.next(&mut cells)? {
            let said = cells.iter().filter(|cell| cell.contains(char::is_alphanumeric)).count();
            if said == 0 || cells.iter().zip(&sheet.header).all(|(cell, name)| same_name(cell, name)) {
                continue;
            }
            if said == 1 && !positions.iter().any(|&(_, at)| at > 0 && !bare(cells.get(at).unwrap_or("")).is_empty()) {
                sink.skip(line, "is a note, and not a record");
                continue;
            }
            if is_total(&cells) {
                sink.skip(line, "is a row of totals");
                continue;
            }
            if let Some(fault) = (self.mend)(&sheet.header, &mut cells) {
                sink.report.note(fault, Some(line));
            }
            check_shape(&cells, line, width, least_width)?;
            last_short = (cells.len() < used_width).then_some((line, cells.len()));
            *(if last_short.is_some() { &mut short_rows } else { &mut whole_rows }) += 1;

            let mut size = RecordSize::starting_at(line);
            positions.iter().try_for_each(|&(_, at)| size.add(cells.get(at).unwrap_or_default()))?;
            let mut fields = Fields { decimal_point: sheet.decimal_point, ..Fields::at(line) };
            for &(name, at) in &positions {
                fields.push(name, cells.get(at).map(bare).filter(|cell| !NO_VALUE.contains(cell)).unwrap_or_default());
            }
            let work = (self.work)(fields, &mut sink.report)?;
            sink.work(line, work)?;
        }
        // A program that leaves off empty cells does so throughout. If only the last row is short, it was cut.
        match last_short {
            Some((line, found)) if short_rows == 1 && whole_rows > 0 => Err(too_few(line, found, width)),
            _ => Ok(()),
        }
    }

    fn positions(&self, sheet: &Sheet, report: &mut FileReport) -> Result<Vec<(&'static str, usize)>> {
        let mut positions: Vec<(&str, usize)> = Vec::new();
        for (at, cell) in sheet.header.iter().enumerate() {
            let Some(name) = known_as(self.names, cell) else { continue };
            if positions.iter().any(|&(_, earlier)| same_name(&sheet.header[earlier], cell)) {
                bail!("line {}: the header names {cell} twice; remove one of the columns", sheet.header_line);
            }
            positions.push((name, at));
        }
        let lacking = self.expected.iter().copied().filter(|name| positions.iter().all(|(found, _)| found != name));
        let lacking: Vec<&str> = lacking.collect();
        if !lacking.is_empty() {
            report.note(&format!("has no columns for {}", lacking.join(", ")), None);
        }
        Ok(positions)
    }
}

fn is_total(cells: &StringRecord) -> bool {
    let mut worded = cells.iter().filter(|cell| cell.contains(char::is_alphabetic));
    let label = worded.next().unwrap_or_default();
    ["total", "totals", "grand total", "subtotal"].iter().any(|word| same_name(label, word)) && worded.next().is_none()
}

fn check_shape(cells: &StringRecord, line: i64, width: usize, least_width: usize) -> Result<()> {
    let found = cells.len();
    ensure!(
        !cells.as_slice().contains('\0'),
        "line {line}: holds a NUL character, so the file is damaged; export it again"
    );
    ensure!(
        cells.iter().skip(width).all(|cell| bare(cell).is_empty()),
        "line {line}: has {found} cells, and the header has {width}; \
         a cell that holds the separator must be in quotation marks, with no space before them"
    );
    if found < least_width { Err(too_few(line, found, width)) } else { Ok(()) }
}

fn too_few(line: i64, found: usize, width: usize) -> anyhow::Error {
    anyhow::anyhow!(
        "line {line}: has only {found} of the header's {width} cells; export the file again, or remove the row"
    )
}
