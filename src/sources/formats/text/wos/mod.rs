//! Web of Science. Each format is converted to the tags of the plain text, with one item of a list to a line.

mod bibtex;
mod openalex;
pub mod record;

use anyhow::{Result, bail};
use csv::StringRecord;

pub use bibtex::{from_bibtex, is_bibtex, is_entry};

use super::fields::Fields;
use super::syntax::columns::{Columns, has_column, never_shifted};
use super::syntax::lines::Lines;
use super::syntax::opens_with;
use super::syntax::tagged::{Dialect, is_tag};
use crate::domain::work::Work;
use crate::sources::formats::classic;
use crate::sources::formats::source_file::Text;
use crate::sources::formats::table::{Rows, Sheet};
use crate::sources::input::Sink;
use crate::sources::report::FileReport;

const COLUMNS: Columns = Columns {
    names: record::NAMES,
    expected: &["UT", "DI", "AU", "TI", "AB", "SO", "PY", "TC", "DE", "C1", "CR"],
    filled: &["UT"],
    mend: never_shifted,
    work: from_row,
};
const PLAIN: Dialect = Dialect { split: split_line, opener: "PT", closer: Some("ER"), frame: &["FN", "VR", "EF"] };

fn split_line(line: &str) -> Option<(&str, &str)> {
    line.split_at_checked(2).filter(|(tag, value)| is_tag(tag) && (value.is_empty() || value.starts_with([' ', '\t'])))
}

pub fn is_plain(head: &str) -> bool {
    // People who join files often take out the first two lines.
    let has = |tag: &str| head.split(['\n', '\r']).any(|line| line.starts_with(tag));
    opens_with(head, |line| line.starts_with("FN ")) && (has("VR ") || has("PT "))
        || opens_with(head, |line| line.starts_with("PT ") && line.len() == 4) && (has("AU ") || has("TI "))
}

pub fn read_plain(text: Text, sink: &mut Sink) -> Result<()> {
    let mut is_openalex = false;
    let last_of_frame = PLAIN.read(text, sink, |fields, sink| {
        let line = fields.line;
        is_openalex = openalex::is_record(&fields);
        if is_openalex && sink.report.read == 0 {
            openalex::TITLE.clone_into(&mut sink.report.format);
        }
        let work = if is_openalex { openalex::work(fields)? } else { record::work(&fields, &mut sink.report)? };
        sink.work(line, work)
    })?;
    // OpenAlex writes no footer.
    if !is_openalex && last_of_frame.is_some_and(|tag| tag != "EF") {
        sink.report.note("does not end with EF, so records may be missing from its end", None);
    }
    Ok(())
}

fn is_tagged(header: &StringRecord) -> bool {
    let tags = ["AU", "TI", "SO", "PY", "UT"].iter().filter(|tag| has_column(header, tag)).count();
    let is_another = super::bibliometrix::is_header(header) || classic::Table::with_header(header).is_some();
    tags >= 3 && has_column(header, "PT") && !is_another
}

pub fn is_header(header: &StringRecord) -> bool {
    let own = ["UT (Unique WOS ID)", "UT (Unique ID)", "Times Cited, WoS Core"];
    is_tagged(header) || has_column(header, "Article Title") && own.iter().any(|name| has_column(header, name))
}

pub fn read_sheet(sheet: Sheet, sink: &mut Sink) -> Result<()> {
    COLUMNS.read(sheet, sink)
}

fn from_row(mut fields: Fields, report: &mut FileReport) -> Result<Work> {
    fields.rewrite(&["AU", "AF", "CA"], |list| list.replace('\n', " ").replace(';', "\n"));
    // A semicolon with no space after it is part of a DOI.
    fields.rewrite(&["CR"], |list| list.replace('\n', " ").replace("; ", "\n"));
    fields.rewrite(&["C1"], |list| record::split_addresses(&list.replace('\n', " ")).join("\n"));
    record::work(&fields, report)
}

pub fn is_tab(head: &str) -> bool {
    opens_with(head, |line| !line.contains('"') && is_tagged(&line.split('\t').collect()))
}

/// A CSV parser will not do, since a quotation mark here is text and need not be closed.
pub fn read_tab(text: Text, sink: &mut Sink) -> Result<()> {
    let (mut rows, mut header) = (TabRows { lines: Lines::new(text), header: None }, StringRecord::new());
    while let Some(header_line) = rows.next(&mut header)? {
        if is_tagged(&header) {
            rows.header = Some(header.iter().collect::<Vec<_>>().join("\t"));
            return COLUMNS.read(Sheet { header, header_line, rows: Box::new(rows), decimal_point: false }, sink);
        }
    }
    bail!("the file changed while it was being read")
}

struct TabRows {
    lines: Lines,
    header: Option<String>,
}

impl Rows for TabRows {
    fn next(&mut self, cells: &mut StringRecord) -> Result<Option<i64>> {
        let Some((number, line)) = self.lines.read()? else { return Ok(None) };
        // Where a file with no final line break was joined to another, that one's header ends the row.
        let row = self.header.as_ref().and_then(|header| line.strip_suffix(header.as_str()));
        let line = row.map_or(&*line, |row| row.trim_end_matches('\u{feff}'));
        cells.clear();
        for cell in line.split('\t') {
            // A spreadsheet that saves the file again quotes the cells that hold such marks.
            let inner = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            match inner.filter(|inner| !inner.replace("\"\"", "").contains('"')) {
                Some(inner) => cells.push_field(&inner.replace("\"\"", "\"")),
                None => cells.push_field(cell),
            }
        }
        Ok(Some(number))
    }
}
