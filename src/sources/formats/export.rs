//! A file of whole works, from a database or a reference manager, and the choice of its reader.

use anyhow::{Context, Result};
use csv::StringRecord;
use indicatif::ProgressBar;

use super::table::{self, Sheet, Workbook};
use super::{Entry, ReadOptions, Text, classic};
use crate::sources::input::{Input, Sink};

pub struct Reader {
    /// For `--format`.
    pub name: &'static str,
    /// For people.
    pub title: &'static str,
    pub shape: Shape,
}

pub enum Shape {
    /// `recognises` is given the start of the text, which may end in the middle of a record.
    Text { recognises: fn(&str) -> bool, read: fn(Text, &mut Sink) -> Result<()> },
    /// Delimited text, or a workbook's sheet.
    Table { is_header: fn(&StringRecord) -> bool, read: fn(Sheet, &mut Sink) -> Result<()> },
}

struct ExportFile {
    entry: Entry,
    sheet: Option<String>,
    reader: &'static Reader,
}

pub fn find(entry: &Entry, readers: Vec<&'static Reader>, options: ReadOptions) -> Result<Vec<Box<dyn Input>>> {
    let file = |sheet, reader| Box::new(ExportFile { entry: entry.clone(), sheet, reader }) as Box<dyn Input>;
    let for_header = |header: &StringRecord| {
        let fits = |reader: &&Reader| matches!(reader.shape, Shape::Table { is_header, .. } if is_header(header));
        // A classic table stays one, whatever other columns it has.
        readers.iter().copied().find(fits).filter(|_| classic::Table::with_header(header).is_none())
    };
    let is_header = |header: &StringRecord| for_header(header).is_some();
    if table::is_workbook(entry) {
        let (mut workbook, mut files) = (Workbook::open(entry)?, Vec::new());
        for sheet in workbook.sheet_names() {
            let reader = workbook.table(&sheet, &is_header)?.and_then(|found| for_header(&found.header));
            files.extend(reader.map(|reader| file(Some(sheet), reader)));
        }
        return Ok(files);
    }
    let head = entry.head(options.encoding)?;
    let by_text =
        readers.iter().find(|reader| matches!(reader.shape, Shape::Text { recognises, .. } if recognises(&head)));
    let reader = match by_text {
        Some(&reader) => Some(reader),
        None => table::open(entry, None, options.encoding, &ProgressBar::hidden(), &is_header)?
            .and_then(|found| for_header(&found.header)),
    };
    Ok(reader.into_iter().map(|reader| file(None, reader)).collect())
}

impl Input for ExportFile {
    fn name(&self) -> String {
        self.entry.name_with(self.sheet.as_deref())
    }

    fn format(&self) -> String {
        self.reader.title.to_owned()
    }

    fn bytes(&self) -> u64 {
        self.entry.length
    }

    fn read(&self, options: ReadOptions, sink: &mut Sink) -> Result<()> {
        match self.reader.shape {
            Shape::Text { read, .. } => read(self.entry.text(options.encoding, &sink.progress)?, sink),
            Shape::Table { is_header, read } => {
                let found =
                    table::open(&self.entry, self.sheet.as_deref(), options.encoding, &sink.progress, &is_header)?;
                read(found.context("the file changed while it was being read")?, sink)
            }
        }
    }
}
