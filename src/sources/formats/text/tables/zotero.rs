//! The CSV of Zotero.

use csv::StringRecord;

use crate::domain::work::Source;
use crate::sources::formats::field::Field::*;
use crate::sources::formats::text::library;
use crate::sources::formats::text::mapper::Layout;
use crate::sources::formats::text::syntax::columns::count_columns;

pub const TYPES: &[(&str, &str)] = &[
    ("booksection", "chapter"),
    ("magazinearticle", "article"),
    ("encyclopediaarticle", "reference entry"),
    ("dictionaryentry", "reference entry"),
    ("manuscript", "unpublished"),
];

pub const LAYOUT: Layout = Layout {
    columns: &[
        (Type, &["Item Type"]),
        (Year, &["Publication Year"]),
        (Authors, &["Author"]),
        (Title, &["Title"]),
        (Journal, &["Publication Title"]),
        (Journal, &["Conference Name"]),
        (Issn, &["ISSN"]),
        (Doi, &["DOI"]),
        (Pmid, &["PMID"]),
        (Abstract, &["Abstract Note"]),
        (Pages, &["Pages"]),
        (Issue, &["Issue"]),
        (Volume, &["Volume"]),
        (Abbreviation, &["Journal Abbreviation"]),
        (Series, &["Series"]),
        (Language, &["Language"]),
        (Keywords, &["Manual Tags"]),
        (Keywords, &["Automatic Tags"]),
    ],
    others: &[&["Extra"]],
    filled: &["Title"],
    types: TYPES,
    finish: |work, row, report| {
        library::recognise_preprint(work);
        if row.get(Doi).is_empty() && row.fields.get("Extra").contains("DOI: 10.") && !work.is_blank() {
            report.note("has its DOI under Extra, which is not read; export RIS to keep it", Some(row.fields.line));
        }
    },
    ..Layout::of(Source::Library)
};

pub fn is_header(header: &StringRecord) -> bool {
    count_columns(header, &["Item Type", "Title"]) == 2
        && count_columns(header, &["Key", "Abstract Note", "Manual Tags", "Publication Title"]) >= 2
}
