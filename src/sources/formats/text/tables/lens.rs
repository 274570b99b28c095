//! The CSV of The Lens's scholarly works.

use csv::StringRecord;

use crate::domain::name::Name;
use crate::domain::work::{Scheme, Source};
use crate::sources::formats::field::Field::*;
use crate::sources::formats::text::mapper::{Layout, byline};
use crate::sources::formats::text::syntax::columns::count_columns;

pub const LAYOUT: Layout = Layout {
    scheme: Scheme::Lens,
    columns: &[
        (Id, &["Lens ID"]),
        (Title, &["Title"]),
        (Date, &["Date Published"]),
        (Year, &["Publication Year"]),
        (Type, &["Publication Type"]),
        (Journal, &["Source Title"]),
        (Issn, &["ISSNs"]),
        (Authors, &["Author/s"]),
        (Abstract, &["Abstract"]),
        (Volume, &["Volume"]),
        (Issue, &["Issue Number"]),
        (Pages, &["Start Page"]),
        (LastPage, &["End Page"]),
        (Keywords, &["Keywords"]),
        (IndexTerms, &["MeSH Terms"]),
        (IndexTerms, &["Fields of Study"]),
        (Pmid, &["PMID"]),
        (Doi, &["DOI"]),
        (References, &["References"]),
        (Citations, &["Citing Works Count"]),
        (OpenAccess, &["Is Open Access"]),
    ],
    filled: &["Lens ID", "Citing Works Count"],
    types: &[("proceedingsarticle", "conference paper"), ("conferenceproceedings", "proceedings")],
    byline: |work, row, report| {
        // `null` stands for a missing given name.
        let parse = |name: &str| Name::parse(name.trim_start_matches("null ").trim_start_matches("Dr. "));
        byline::add(work, row, report, &row.in_step(Authors), parse);
    },
    ..Layout::of(Source::Lens)
};

/// Its export of patents has a Lens ID too.
pub fn is_header(header: &StringRecord) -> bool {
    count_columns(header, &["Lens ID"]) == 1 && count_columns(header, &["Author/s", "Citing Works Count"]) > 0
}
