//! The cells of a classic table's row, by column name.

use anyhow::{Result, anyhow, bail};
use csv::StringRecord;

use super::schema::Table;
use crate::domain::limits::{FIELD, ID};
use crate::domain::record::Field;
use crate::domain::spreadsheet::unguarded;
use crate::sources::formats::messages::quoted;
use crate::sources::formats::table::{Sheet, bare, numbers, same_name};
use crate::sources::report::FileReport;

/// How pandas, PostgreSQL and Excel write "no value". No real name or title looks like these.
pub const NO_TEXT: [&str; 5] = ["", "NaN", "NULL", "\\N", "#N/A"];
/// These mean "no value" only in place of a number or a code. In text they may be real, as in the category cs.NA.
pub const NO_CODE: [&str; 8] = ["nan", "null", "na", "n/a", "<na>", "none", "-", "–"];
/// Spreadsheets and people leave these off the end of a row when they are empty.
const OFTEN_LEFT_OFF: [&str; 5] = ["subdom", "name", "snip_latest", "gender", "middle_name"];

pub struct Layout {
    columns: Vec<(&'static str, usize)>,
    width: usize,
    /// A row shorter than this has lost a cell, and there is no telling which.
    least_width: usize,
    decimal_point: bool,
}

impl Layout {
    pub fn of(table: Table, sheet: &Sheet, report: &mut FileReport) -> Result<Self> {
        let (mut columns, mut ignored, mut least_width) = (Vec::new(), Vec::new(), 0);
        for (at, cell) in sheet.header.iter().enumerate() {
            let known = table.columns().find(|name| same_name(cell, name));
            match known {
                Some(name) if columns.iter().any(|(taken, _)| taken == name) => {
                    bail!("line {}: the header names {name} twice; remove one of the columns", sheet.header_line)
                }
                Some(&name) => columns.push((name, at)),
                None if bare(cell).is_empty() => continue,
                None => ignored.push(bare(cell)),
            }
            if !known.is_some_and(|name| OFTEN_LEFT_OFF.contains(name)) {
                least_width = at + 1;
            }
        }
        let layout = Self { columns, width: sheet.header.len(), least_width, decimal_point: sheet.decimal_point };
        if !ignored.is_empty() {
            report.note(&format!("ignored the unknown columns {}", ignored.join(", ")), None);
        }
        let lacking: Vec<&str> =
            table.other_columns().iter().copied().filter(|name| layout.position(name).is_none()).collect();
        if table == Table::Article && !lacking.is_empty() {
            report.note(&format!("has no columns for {}", lacking.join(", ")), None);
        }
        Ok(layout)
    }

    fn position(&self, column: &str) -> Option<usize> {
        self.columns.iter().find(|(name, _)| *name == column).map(|&(_, at)| at)
    }
}

pub struct Row<'a> {
    pub layout: &'a Layout,
    pub cells: &'a StringRecord,
    pub line: i64,
}

impl Row<'_> {
    /// Empty, or only a ruled line.
    pub fn is_blank(&self) -> bool {
        self.cells.as_slice().chars().all(|symbol| symbol.is_whitespace() || "-=_*\u{1a}".contains(symbol))
    }

    pub fn check_shape(&self) -> Result<()> {
        let (line, width, found) = (self.line, self.layout.width, self.cells.len());
        if self.cells.as_slice().contains('\0') {
            bail!("line {line}: holds a NUL character; remove it, or give --encoding if the file is UTF-16");
        }
        if self.cells.as_slice().len() > FIELD.most {
            for &(column, at) in &self.layout.columns {
                FIELD.check(column, self.cells.get(at).map_or(0, str::len)).map_err(|excess| excess.at(line))?;
            }
        }
        if self.cells.iter().skip(width).any(|cell| !bare(cell).is_empty()) {
            bail!(
                "line {line}: has {found} cells, and the header has {width}; \
                 a cell that holds the separator must be in quotation marks, with no space before them"
            );
        }
        if found < self.layout.least_width {
            bail!("line {line}: has only {found} of the header's {width} cells; complete the row, or remove it");
        }
        Ok(())
    }

    pub fn cell(&self, column: &str) -> Field<&str> {
        match self.layout.position(column) {
            Some(at) => {
                Field::Given(self.cells.get(at).map(bare).filter(|cell| !NO_TEXT.contains(cell)).map(unguarded))
            }
            None => Field::Absent,
        }
    }

    pub fn text(&self, column: &str) -> Field<String> {
        self.cell(column).and_then(|cell| Some(cell.to_owned()))
    }

    pub fn code(&self, column: &str) -> Field<&str> {
        self.cell(column).and_then(|cell| (!NO_CODE.iter().any(|none| cell.eq_ignore_ascii_case(none))).then_some(cell))
    }

    /// Checks that a cell can serve as an id, which is otherwise kept as the text it is.
    pub fn id(&self, column: &str, cell: Field<&str>) -> Result<Field<String>> {
        ID.check(column, cell.value().map_or(0, |id| id.len())).map_err(|excess| excess.at(self.line))?;
        self.parse(column, cell, |id| {
            if id.contains(char::is_control) {
                return Err("holds a line break, tab or other control character, which an id may not");
            }
            Ok(Some(id.to_owned()))
        })
    }

    pub fn whole<T: TryFrom<i64>>(&self, column: &str) -> Result<Field<T>> {
        self.parse(column, self.code(column), |text| {
            numbers::whole(text, self.layout.decimal_point)?.try_into().map(Some).map_err(|_| "is too large")
        })
    }

    pub fn decimal(&self, column: &str) -> Result<Field<f64>> {
        self.parse(column, self.code(column), |text| numbers::decimal(text, self.layout.decimal_point).map(Some))
    }

    pub fn year(&self, column: &str) -> Result<Field<i32>> {
        self.parse(column, self.code(column), |text| numbers::year(text, self.layout.decimal_point))
    }

    fn parse<T>(
        &self,
        column: &str,
        cell: Field<&str>,
        parse: impl FnOnce(&str) -> Result<Option<T>, &'static str>,
    ) -> Result<Field<T>> {
        let Field::Given(Some(text)) = cell else { return Ok(cell.and_then(|_| None)) };
        parse(text).map(Field::Given).map_err(|fault| {
            let no_result = "is a formula with no result; open the file in a spreadsheet and save it";
            let fault = if text.starts_with('=') { no_result } else { fault };
            anyhow!("line {}: {column} {} {fault}. Correct the cell, or empty it", self.line, quoted(text))
        })
    }
}
