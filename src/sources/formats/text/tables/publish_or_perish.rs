//! The CSV of Publish or Perish, which mostly holds what Google Scholar shows.

use csv::StringRecord;

use crate::domain::name::{Name, is_initials};
use crate::domain::work::{Source, Work};
use crate::sources::formats::field::Field::*;
use crate::sources::formats::text::library;
use crate::sources::formats::text::mapper::{Layout, Row, byline};
use crate::sources::formats::text::syntax::columns::count_columns;
use crate::sources::report::FileReport;

pub const LAYOUT: Layout = Layout {
    columns: &[
        (Citations, &["Cites"]),
        (Authors, &["Authors"]),
        (Title, &["Title"]),
        (Year, &["Year"]),
        (Journal, &["Source"]),
        (Type, &["Type"]),
        (Doi, &["DOI"]),
        (Issn, &["ISSN"]),
        (Volume, &["Volume"]),
        (Issue, &["Issue"]),
        (Pages, &["StartPage"]),
        (LastPage, &["EndPage"]),
        (Abstract, &["Abstract"]),
    ],
    others: &[&["QueryDate"]],
    filled: &["QueryDate"],
    separators: &[','],
    // Google Scholar's types are mostly those of the file that it found.
    types: &[("pdf", ""), ("html", ""), ("doc", ""), ("citation", ""), ("txt", ""), ("ps", "")],
    byline: |work, row, report| byline::add(work, row, report, &row.in_step(Authors), initials_first),
    finish,
    ..Layout::of(Source::PublishOrPerish)
};

pub fn is_header(header: &StringRecord) -> bool {
    count_columns(header, &["Cites", "Title"]) == 2
        && count_columns(header, &["GSRank", "QueryDate", "CitesURL", "CitesPerYear", "ECC"]) > 0
}

/// In `O WU` and `OP Lloyd Kelp`, all that follows the initials is the family name.
fn initials_first(name: &str) -> Name {
    match name.split_once(' ') {
        Some((given, family)) if is_initials(given) && !name.contains('.') => Name::new(family, given),
        _ => Name::parse(name),
    }
}

fn finish(work: &mut Work, row: &Row, report: &mut FileReport) {
    library::recognise_preprint(work);
    // `Journal of …` would make one journal of many.
    let title = &work.venue.title;
    let is_site = title.trim_end_matches('.').contains('.') && !title.contains(|s: char| s == ' ' || s.is_uppercase());
    if is_site || title.contains('…') || title.ends_with("...") {
        work.venue.title.clear();
        report.note("has a shortened title or a web site as its source, so it has no journal", Some(row.fields.line));
    }
    // It writes 0 for a number that it lacks.
    for number in [&mut work.volume, &mut work.issue, &mut work.first_page, &mut work.last_page] {
        if number == "0" {
            number.clear();
        }
    }
}
