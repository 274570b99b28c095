//! Turns the rows of a classic table into records.

use anyhow::{Result, bail};
use csv::StringRecord;

use super::row::{Layout, Row};
use super::schema::Table;
use crate::domain::article::type_as_stored;
use crate::domain::genre::Genre;
use crate::domain::record::{
    ArticleFacts, ArticleRecord, AuthorRecord, CategoryRecord, Field, JournalRecord, NAME_PARTS, Origin, PersonName,
    Record, StoredFigures,
};
use crate::domain::{identifier, language};
use crate::sources::formats::options::ReadOptions;
use crate::sources::formats::table::{Sheet, same_name};
use crate::sources::input::Sink;
use crate::sources::report::FileReport;

const TOTAL_ROWS: [&str; 4] = ["total", "totals", "grand total", "subtotal"];

pub fn read(table: Table, mut sheet: Sheet, origin: Origin, options: ReadOptions, sink: &mut Sink) -> Result<()> {
    let layout = Layout::of(table, &sheet, &mut sink.report)?;
    sink.set_absent_name_parts(NAME_PARTS.map(|column| !sheet.header.iter().any(|cell| same_name(cell, column))));
    let title_first = ["title", "journal_title"].iter().any(|column| same_name(&sheet.header[0], column));
    let mut cells = StringRecord::new();
    while let Some(line) = sheet.rows.next(&mut cells)? {
        let row = Row { layout: &layout, cells: &cells, line };
        if row.is_blank() {
            continue;
        }
        if let Some(reason) = not_data(table, &row, title_first) {
            sink.skip(line, reason);
            continue;
        }
        row.check_shape()?;
        let mut keys = Vec::with_capacity(2);
        for column in table.keys() {
            keys.extend(row.id(column, row.cell(column))?.into_value());
        }
        if let Some(empty) = table.keys().iter().find(|column| row.cell(column).value().is_none()) {
            sink.skip(line, &format!("{empty} is empty"));
            continue;
        }
        for (column, id) in table.keys().iter().zip(&keys) {
            if let Some(doubt) = doubt_about(column, id) {
                sink.report.note(&format!("{column} {doubt}"), Some(line));
            }
        }
        let mut keys = keys.into_iter();
        let (id, target) = (keys.next().unwrap_or_default(), keys.next().unwrap_or_default());
        let record = match table {
            Table::Article => Record::Article(article(id, &row, origin, &mut sink.report)?),
            Table::Author => Record::Author(author(id, &row, options.stored_figures)?),
            Table::Authorship => Record::Authorship { article: id, author: target, position: position(&row)? },
            Table::ArticleCategory => Record::Classification { article: id, category: target },
            Table::Journal => Record::Journal(JournalRecord {
                id: journal_id(id),
                title: row.text("journal_title"),
                snip: row.decimal("snip_latest")?,
            }),
            Table::Category => Record::Category(CategoryRecord {
                id,
                superdomain: row.text("superdom"),
                subdomain: row.text("subdom"),
                name: row.text("name"),
            }),
        };
        sink.record(line, record)?;
    }
    Ok(())
}

/// A note for an id that looks like a mistake. The row is kept, since the id could be real.
fn doubt_about(column: &str, id: &str) -> Option<&'static str> {
    match id {
        "NA" | "<NA>" => Some("is NA, which was taken as an id; if it means no value, empty the cell"),
        _ if column == "author_id" && id.contains(';') => {
            Some("holds a semicolon, and was taken as one person; if it names several, give each a row")
        }
        _ => None,
    }
}

/// A spreadsheet pads a comment with empty cells, and a comma in one splits it.
/// Beside other values, `#7` is an id, and `# of tides` in a column of titles is a title.
fn is_comment(cells: &StringRecord, title_first: bool) -> bool {
    let mut filled = cells.iter().map(str::trim).filter(|cell| !cell.is_empty());
    let marked = filled.next().is_some_and(|cell| cell.starts_with('#') && cell != "#N/A");
    marked && (filled.next().is_none() || (cells[0].starts_with("# ") && !title_first))
}

fn not_data(table: Table, row: &Row, title_first: bool) -> Option<&'static str> {
    let key = table.keys()[0];
    let id = row.cell(key).into_value().unwrap_or_default();
    // "TotaL" could be an author's id, but not in a row that has no name.
    let named = row.cell("last_name").value().is_some();
    if is_comment(row.cells, title_first) {
        Some("a comment")
    } else if id.len() >= key.len() - 1 && same_name(id, key) {
        Some("repeats the header")
    } else if !named && TOTAL_ROWS.iter().any(|label| id.trim_end_matches(':').eq_ignore_ascii_case(label)) {
        Some("a row of totals")
    } else {
        None
    }
}

fn article(id: String, row: &Row, origin: Origin, report: &mut FileReport) -> Result<ArticleRecord> {
    let dois = row.code("doi").and_then(|cell| {
        let dois = identifier::dois(cell);
        match dois.len() {
            0 => report.note("the doi cell holds no DOI, so the article has none", Some(row.line)),
            1 => {}
            _ => report.note("several DOIs; the first is the article's, and all find it", Some(row.line)),
        }
        (!dois.is_empty()).then_some(dois)
    });
    Ok(ArticleRecord {
        id,
        origin,
        title: row.text("title"),
        dois,
        // 0 authors means that the byline's length is unknown.
        stated_authors: row.whole("n_authors")?.and_then(|length| (length > 0).then_some(length)),
        journal: row.id("journal_issn", row.code("journal_issn"))?.and_then(|id| Some(journal_id(id))),
        kind: row.id("type", row.code("type"))?.and_then(|kind| Some(type_as_stored(&kind))),
        citations: row.whole("n_cites")?,
        year: row.year("year")?,
        facts: ArticleFacts {
            genre: fact(row, "genre", report, |cell| Genre::of_types(cell).map(Genre::name)),
            retracted: fact(row, "retracted", report, yes_or_no),
            language: fact(row, "language", report, language::code),
            open_access: fact(row, "open_access", report, yes_or_no),
            container: row.text("container"),
            stated_references: fact(row, "reference_count", report, |_| {
                row.whole("reference_count").ok()?.into_value()
            }),
        },
    })
}

/// A table may have long had a column of this name with a meaning of its own, so a strange value is no error.
fn fact<T>(row: &Row, column: &str, report: &mut FileReport, read: impl FnOnce(&str) -> Option<T>) -> Field<T> {
    row.code(column).and_then(|cell| {
        let value = read(cell);
        if value.is_none() {
            report.note(&format!("the {column} cell was not understood, and counts as empty"), Some(row.line));
        }
        value
    })
}

fn yes_or_no(cell: &str) -> Option<bool> {
    match cell.to_lowercase().as_str() {
        "true" | "t" | "yes" | "y" | "1" | "1.0" => Some(true),
        "false" | "f" | "no" | "n" | "0" | "0.0" => Some(false),
        _ => None,
    }
}

fn journal_id(id: String) -> String {
    identifier::issn(&id).unwrap_or(id)
}

fn position(row: &Row) -> Result<Option<i32>> {
    let position = row.whole("position")?.into_value();
    if position == Some(0) {
        bail!("line {}: position is 0, but the first author's is 1; add 1 to the whole column", row.line);
    }
    Ok(position)
}

fn author(id: String, row: &Row, stored_figures: bool) -> Result<AuthorRecord> {
    let parts = NAME_PARTS.map(|column| row.text(column));
    let name = if parts.iter().all(Field::is_absent) {
        Field::Absent
    } else {
        let [first, middle, last] = parts.map(Field::into_value);
        Field::Given(Some(PersonName { first, middle, last }))
    };
    let gender = row.code("gender").and_then(|cell| {
        Some(match cell.to_lowercase().as_str() {
            "f" => "female".to_owned(),
            "m" => "male".to_owned(),
            other => other.to_owned(),
        })
    });
    let figures = if stored_figures {
        StoredFigures {
            publications: row.whole("total_pubs")?.into_value(),
            citations: row.whole("total_cites")?.into_value(),
            avg_citations: row.decimal("avg_cites")?.into_value(),
            h_index: row.whole("hindex")?.into_value(),
            coauthors: row.whole("n_unique_coauthors")?.into_value(),
            median_coauthors: row.decimal("med_coauthors")?.into_value(),
        }
    } else {
        // Read only so that the report can say how many differ from ours.
        StoredFigures {
            publications: row.whole("total_pubs").ok().and_then(Field::into_value),
            ..StoredFigures::default()
        }
    };
    Ok(AuthorRecord { id, name, gender, figures })
}
