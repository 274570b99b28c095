//! A classic table in a text file, or on a sheet of a workbook.

use anyhow::{Context, Result};
use csv::StringRecord;
use indicatif::ProgressBar;

use super::records;
use super::schema::Table;
use crate::domain::record::Origin;
use crate::sources::formats::options::ReadOptions;
use crate::sources::formats::source_file::SourceFile;
use crate::sources::formats::table::{self, HEADER_WITHIN_ROWS, Workbook};
use crate::sources::input::{Input, Sink};

struct ClassicFile {
    source: SourceFile,
    sheet: Option<String>,
    table: Table,
    origin: Origin,
    /// For the report: the workbook's sheets that hold something, and no table.
    ignored_sheets: Vec<String>,
}

/// A table is identified by the name of its sheet, or else by the name of its file, or else by its header.
pub fn tables_in(source: &SourceFile, origin: Origin, options: ReadOptions) -> Result<Vec<Box<dyn Input>>> {
    let named = Table::named_by(&source.unpacked_name());
    let file = |sheet, table| ClassicFile { source: source.clone(), sheet, table, origin, ignored_sheets: Vec::new() };
    let is_header = |header: &StringRecord| Table::with_header(header).is_some();
    if !source.is_workbook() {
        let recognise = || -> Result<_> {
            let found = table::open(source, None, options.encoding, &ProgressBar::hidden(), &is_header)?;
            Ok(found.and_then(|found| Table::with_header(&found.header)))
        };
        let table = if named.is_some() { named } else { recognise()? };
        return Ok(table.into_iter().map(|table| Box::new(file(None, table)) as _).collect());
    }

    let mut workbook = Workbook::open(source)?;
    let (mut files, mut ignored) = (Vec::new(), Vec::new());
    for sheet in workbook.sheet_names() {
        let Some(found) = workbook.table(&sheet, &is_header)? else {
            ignored.extend((!workbook.is_empty(&sheet)).then_some(sheet));
            continue;
        };
        let by_name = [Table::called(&sheet), named.filter(|_| files.is_empty())].into_iter().flatten();
        let table = by_name.chain(Table::with_header(&found.header)).find(|table| table.has_keys_in(&found.header));
        files.extend(table.map(|table| file(Some(sheet), table)));
    }
    if let Some(table) = named.filter(|&table| files.iter().all(|file| file.table != table)) {
        anyhow::bail!(no_header(table));
    }
    if let Some(first) = files.first_mut() {
        first.ignored_sheets = ignored;
    }
    Ok(files.into_iter().map(|file| Box::new(file) as _).collect())
}

fn no_header(table: Table) -> String {
    let keys = table.keys().join(" and ");
    format!("line 1: no header naming {keys} is in the first {HEADER_WITHIN_ROWS} lines; add or correct it")
}

impl Input for ClassicFile {
    fn name(&self) -> String {
        self.source.name_with(self.sheet.as_deref())
    }

    fn format(&self) -> String {
        self.table.format()
    }

    fn bytes(&self) -> u64 {
        self.source.length
    }

    fn read(&self, options: ReadOptions, sink: &mut Sink) -> Result<()> {
        let is_header = |header: &StringRecord| self.table.has_keys_in(header);
        let found = table::open(&self.source, self.sheet.as_deref(), options.encoding, &sink.progress, &is_header)?;
        let found = found.with_context(|| match self.bytes() {
            0 => format!("line 1: the file is empty; it needs a header that names {}", self.table.keys().join(" and ")),
            _ => format!("{}, or give --encoding if the file is not UTF-8", no_header(self.table)),
        })?;
        if !self.ignored_sheets.is_empty() {
            let sheets = self.ignored_sheets.join(", ");
            sink.report.note(&format!("ignored the workbook's sheets with no table's header: {sheets}"), None);
        }
        records::read(self.table, found, self.origin, options, sink)
    }
}
