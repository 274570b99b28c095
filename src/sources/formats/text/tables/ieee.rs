//! The CSV of IEEE Xplore.

use csv::StringRecord;

use crate::domain::name::Name;
use crate::domain::work::Source;
use crate::sources::formats::field::Field::*;
use crate::sources::formats::text::mapper::{Layout, byline};
use crate::sources::formats::text::syntax::columns::count_columns;

pub const LAYOUT: Layout = Layout {
    columns: &[
        (Title, &["Document Title"]),
        (Authors, &["Authors"]),
        (Addresses, &["Author Affiliations"]),
        (Journal, &["Publication Title"]),
        (Year, &["Publication Year", "Year"]),
        (Volume, &["Volume"]),
        (Issue, &["Issue"]),
        (Pages, &["Start Page"]),
        (LastPage, &["End Page"]),
        (Abstract, &["Abstract"]),
        (Issn, &["ISSN"]),
        (Doi, &["DOI"]),
        (Keywords, &["Author Keywords"]),
        (IndexTerms, &["IEEE Terms"]),
        (IndexTerms, &["INSPEC Controlled Terms"]),
        (IndexTerms, &["Mesh_Terms"]),
        (Citations, &["Article Citation Count"]),
        (ReferenceCount, &["Reference Count"]),
        (Type, &["Document Identifier"]),
    ],
    filled: &["Document Identifier"],
    // The publisher comes first, as in `IEEE Conferences`.
    types: &[
        ("conferences", "conference paper"),
        ("conferencepublications", "conference paper"),
        ("journals", "article"),
        ("magazines", "article"),
        ("articles", "article"),
        ("chapters", "chapter"),
        ("books", "book"),
        ("standards", "standard"),
    ],
    byline: |work, row, report| {
        // Joined initials are written `K. -H.`.
        byline::add(work, row, report, &row.in_step(Authors), |name| Name::parse(&name.replace(". -", ".-")));
    },
    // The cell of an uncited work is empty.
    finish: |work, row, _| work.citations = work.citations.or(row.has(Citations).then_some(0)),
    ..Layout::of(Source::Ieee)
};

pub fn is_header(header: &StringRecord) -> bool {
    let own = ["Date Added To Xplore", "IEEE Terms", "Document Identifier", "Article Citation Count"];
    count_columns(header, &["Document Title"]) == 1 && count_columns(header, &own) > 0
}
