//! What a file that no reader takes looks like, and what to do about it.

use std::io::Read;

use anyhow::Result;
use csv::StringRecord;
use indicatif::ProgressBar;

use super::json::ror;
use super::messages::quoted;
use super::options::ReadOptions;
use super::source_file::SourceFile;
use super::table::{self, Workbook, same_name};

const EXPORT: &str = "Export the records from their database or reference manager as RIS, BibTeX or CSV";
const SAVE: &str = "Save it as CSV";
const ROR_ADVICE: &str = "Load the whole zip of a release since April 2024, or its JSON file of schema 2";
const COLUMNS_SHOWN: usize = 8;
const LONGEST_HEADER_CELL: usize = 100;

/// How a file starts, what it then is, and the advice.
const MARKS: [(&[u8], &str, &str); 11] = [
    (b"%PDF", "a PDF", EXPORT),
    (b"{\\rtf", "a Word or RTF document", EXPORT),
    (b"\xd0\xcf\x11\xe0", "an old Word or Excel file", "If it is a workbook, end its name with .xls"),
    (b"SQLite format", "a database, such as a reference manager's library", EXPORT),
    (b"RDX", "R's own data file", SAVE),
    (b"X\n\0\0\0", "R's own data file", SAVE),
    (b"PAR1", "a Parquet table", SAVE),
    (b"\x89PNG", "a picture", EXPORT),
    (b"\xff\xd8\xff", "a picture", EXPORT),
    (b"Rar!", "a RAR archive", "Unpack it first"),
    (b"7z\xbc\xaf", "a 7z archive", "Unpack it first"),
];

/// Such as `it looks like a PDF. Export …`.
pub fn describe(source: &SourceFile, options: ReadOptions) -> Result<String> {
    let (kind, advice) = resemblance(source, options)?;
    Ok(format!("it looks like {kind}. {advice}"))
}

fn resemblance(source: &SourceFile, options: ReadOptions) -> Result<(String, String)> {
    let said = |kind: &str, advice: &str| Ok((kind.to_owned(), advice.to_owned()));
    if source.is_workbook() {
        let mut workbook = Workbook::open(source)?;
        for sheet in workbook.sheet_names() {
            if let Some(found) = workbook.table(&sheet, &could_be_header)? {
                return Ok(table_with(&found.header, options));
            }
        }
        return said("a workbook with no table", "Put a header above the rows");
    }
    let mut start = Vec::new();
    source.bytes(&ProgressBar::hidden())?.take(16).read_to_end(&mut start)?;
    if let Some((_, kind, advice)) = MARKS.iter().find(|(mark, ..)| start.starts_with(mark)) {
        return said(kind, advice);
    }
    let head = source.head(options.encoding)?;
    if let Some(form) = ror::other_form(&head) {
        return said(&format!("the ROR registry as {form}"), ROR_ADVICE);
    }
    let head = head.to_lowercase();
    let head = head.trim_start();
    match head.chars().next() {
        None => said("an empty file", "Export the records again"),
        _ if source.is_document()? => said("a Word or PowerPoint document", EXPORT),
        _ if start.starts_with(b"PK") => {
            said("an office document", "If it is a workbook, end its name with .xlsx or .ods")
        }
        _ if head.matches('\0').count() * 3 > head.len() && !head.contains("\0\0\0") => {
            said("UTF-16 with no byte-order mark", "Give --encoding utf-16le, or utf-16be")
        }
        _ if head.contains('\0') => said("binary data", EXPORT),
        Some('<') if head.contains("<html") || head.starts_with("<!doctype html") => said("a web page (HTML)", EXPORT),
        Some('<') => said("XML, but not PubMed's or EndNote's", EXPORT),
        Some('{' | '[') if head.contains("\":") => said("JSON, but not that of a known source", EXPORT),
        _ if head.starts_with("%0 ") => said("EndNote's tagged text", "Export the records as EndNote XML or RIS"),
        _ => match header_of_text(source, options)? {
            Some(header) => Ok(table_with(&header, options)),
            None => said("plain text", EXPORT),
        },
    }
}

fn could_be_header(row: &StringRecord) -> bool {
    row.iter().filter(|cell| !cell.trim().is_empty()).count() > 1
        && row.iter().all(|cell| cell.len() <= LONGEST_HEADER_CELL)
}

/// Prose has commas too, but not as many on each line.
fn header_of_text(source: &SourceFile, options: ReadOptions) -> Result<Option<StringRecord>> {
    let found = table::open(source, None, options.encoding, &ProgressBar::hidden(), &could_be_header)?;
    Ok(found.and_then(|mut sheet| {
        let mut row = StringRecord::new();
        let is_uneven = matches!(sheet.rows.next(&mut row), Ok(Some(_))) && row.len() != sheet.header.len();
        (!is_uneven).then_some(sheet.header)
    }))
}

fn table_with(header: &StringRecord, options: ReadOptions) -> (String, String) {
    let names: Vec<&str> = header.iter().map(str::trim).filter(|name| !name.is_empty()).collect();
    let shown: Vec<String> = names.iter().copied().take(COLUMNS_SHOWN).map(quoted).collect();
    let more =
        if names.len() > shown.len() { format!(" and {} more", names.len() - shown.len()) } else { String::new() };
    let lacking = options.columns.iter().find(|column| !names.iter().any(|name| same_name(name, &column.header)));
    let advice = match lacking {
        Some(column) => format!("It has no column {}, which --column names", quoted(&column.header)),
        None => "Say which holds what, as in --column title=HEADER --column authors=HEADER".to_owned(),
    };
    (format!("a table with the columns {}{more}", shown.join(", ")), advice)
}
