//! The user's own table, whose columns `--column` names.

use anyhow::Result;
use csv::StringRecord;

use super::{Layout, Row, byline};
use crate::domain::name::Name;
use crate::domain::work::{Source, Work};
use crate::sources::formats::field::{FIELDS, Field};
use crate::sources::formats::messages::{FAULT_SHOWN_CHARS, shortened};
use crate::sources::formats::options::NamedColumn;
use crate::sources::formats::table::{Sheet, same_name};
use crate::sources::formats::text::library::typed_names;
use crate::sources::formats::text::syntax::columns::has_column;
use crate::sources::formats::text::tables::zotero;
use crate::sources::input::Sink;
use crate::sources::report::FileReport;

/// A field that is not named goes by its own name. Not so the id: a column of that name often just numbers the rows,
/// and the rows of two files would replace each other.
fn columns(named: &'static [NamedColumn]) -> Vec<(Field, [&'static str; 1])> {
    let is_free = |&(field, name): &(Field, &str)| {
        field != Field::Id && named.iter().all(|one| one.field != field && !same_name(&one.header, name))
    };
    // One column may hold two fields, and must then go by one spelling.
    let spelling = |header: &str| named.iter().map(|one| &*one.header).find(|first| same_name(first, header));
    let given = named.iter().filter_map(|one| Some((one.field, spelling(&one.header)?)));
    given.chain(FIELDS.into_iter().filter(is_free)).map(|(field, name)| (field, [name])).collect()
}

const KNOWN_BY_CONTENT: &str = "has no id, doi or pmid, so loading it again with the authors, year, journal, volume or \
                                pages newly named adds each work a second time, unless you give --replace";

pub fn is_header(named: &'static [NamedColumn], header: &StringRecord) -> bool {
    let tells_works_apart = |field| [Field::Title, Field::Doi, Field::Pmid, Field::Id].contains(field);
    let columns = columns(named);
    named.iter().all(|one| has_column(header, &one.header))
        && columns.iter().any(|(field, [name])| tells_works_apart(field) && has_column(header, name))
}

pub fn read(named: &'static [NamedColumn], sheet: Sheet, sink: &mut Sink) -> Result<()> {
    let columns = columns(named);
    let columns: Vec<(Field, &[&str])> = columns.iter().map(|(field, names)| (*field, &names[..])).collect();
    let is_read = |cell: &str| cell.trim().is_empty() || columns.iter().any(|(_, names)| same_name(names[0], cell));
    let unread: Vec<&str> = sheet.header.iter().filter(|cell| !is_read(cell)).collect();
    if !unread.is_empty() {
        let unread = shortened(&unread.join(", "), FAULT_SHOWN_CHARS);
        sink.report.note(&format!("has columns that no --column names, which were not read: {unread}"), None);
        let is_identifier = |field| [Field::Doi, Field::Pmid, Field::Id].contains(field);
        if !columns.iter().any(|(field, names)| is_identifier(field) && has_column(&sheet.header, names[0])) {
            sink.report.note(KNOWN_BY_CONTENT, None);
        }
    }
    let separators = &['|', ';', '\n'];
    let layout =
        Layout { columns: &columns, separators, types: zotero::TYPES, byline: typed, ..Layout::of(Source::Table) };
    layout.read(sheet, sink)
}

/// People also type commas and `and` between names.
fn typed(work: &mut Work, row: &Row, report: &mut FileReport) {
    let mut names = row.in_step(Field::Authors);
    if let [list] = &names[..] {
        typed_names::note_doubt(&[list], row.fields.line, report);
        let (pieces, is_bibtex) = (list.split(" and "), list.split(" and ").all(|name| name.contains(',')));
        names = if is_bibtex { pieces.flat_map(typed_names::split).collect() } else { typed_names::split(list) };
    }
    byline::add(work, row, report, &names, Name::parse);
}
