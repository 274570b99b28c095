//! A file of whole works, from a database or a reference manager, and the choice of its reader.

use anyhow::{Context, Result};
use csv::StringRecord;
use indicatif::ProgressBar;

use super::classic;
use super::options::ReadOptions;
use super::source_file::{SourceFile, Text};
use super::table::{self, Sheet, Workbook};
use super::text::mapper::named;
use crate::sources::input::{Input, Sink};

pub struct Reader {
    /// For `--format`.
    pub name: &'static str,
    /// For reports and messages.
    pub title: &'static str,
    pub shape: Shape,
}

pub enum Shape {
    /// `recognises` is given the start of the text, which may end in the middle of a record.
    Text { recognises: fn(&str) -> bool, read: fn(Text, &mut Sink) -> Result<()> },
    /// Delimited text, or a workbook's sheet.
    Table { is_header: fn(&StringRecord) -> bool, read: fn(Sheet, &mut Sink) -> Result<()> },
    /// A table whose columns the user has named.
    Named,
}

pub const NAMED: Reader = Reader { name: "table", title: "table with named columns", shape: Shape::Named };

impl Reader {
    fn takes_header(&self, header: &StringRecord, options: ReadOptions) -> bool {
        // A header with a classic table's keys is that table, whatever other columns it has.
        let is_classic = || classic::Table::with_header(header).is_some();
        match self.shape {
            Shape::Text { .. } => false,
            // A table of teams may have `author_id`, and makes the distinction itself.
            Shape::Table { is_header, .. } => is_header(header) && (self.name == "teams" || !is_classic()),
            Shape::Named if options.format == Some(self.name) => named::is_header(options.columns, header),
            Shape::Named => !options.columns.is_empty() && named::is_header(options.columns, header) && !is_classic(),
        }
    }
}

struct ExportFile {
    source: SourceFile,
    sheet: Option<String>,
    reader: &'static Reader,
}

pub fn find(source: &SourceFile, readers: Vec<&'static Reader>, options: ReadOptions) -> Result<Vec<Box<dyn Input>>> {
    let file = |sheet, reader| Box::new(ExportFile { source: source.clone(), sheet, reader }) as Box<dyn Input>;
    let for_header =
        |header: &StringRecord| readers.iter().copied().find(|reader| reader.takes_header(header, options));
    let is_header = |header: &StringRecord| for_header(header).is_some();
    if source.is_workbook() {
        let (mut workbook, mut files) = (Workbook::open(source)?, Vec::new());
        for sheet in workbook.sheet_names() {
            let reader = workbook.table(&sheet, &is_header)?.and_then(|found| for_header(&found.header));
            files.extend(reader.map(|reader| file(Some(sheet), reader)));
        }
        return Ok(files);
    }
    let head = source.head(options.encoding)?;
    let by_text =
        readers.iter().find(|reader| matches!(reader.shape, Shape::Text { recognises, .. } if recognises(&head)));
    let reader = match by_text {
        Some(&reader) => Some(reader),
        None => table::open(source, None, options.encoding, &ProgressBar::hidden(), &is_header)?
            .and_then(|found| for_header(&found.header)),
    };
    Ok(reader.into_iter().map(|reader| file(None, reader)).collect())
}

impl Input for ExportFile {
    fn name(&self) -> String {
        self.source.name_with(self.sheet.as_deref())
    }

    fn format(&self) -> String {
        self.reader.title.to_owned()
    }

    fn bytes(&self) -> u64 {
        self.source.length
    }

    fn read(&self, options: ReadOptions, sink: &mut Sink) -> Result<()> {
        let is_header = |header: &StringRecord| self.reader.takes_header(header, options);
        let open = |progress| {
            let found = table::open(&self.source, self.sheet.as_deref(), options.encoding, progress, &is_header)?;
            found.context("the file changed while it was being read")
        };
        let progress = sink.progress.clone();
        match self.reader.shape {
            Shape::Text { read, .. } => read(self.source.text(options.encoding, &progress)?, sink),
            Shape::Table { read, .. } => read(open(&progress)?, sink),
            Shape::Named => named::read(options.columns, open(&progress)?, sink),
        }
    }
}
