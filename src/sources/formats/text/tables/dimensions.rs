//! Dimensions, as CSV or XLSX.

use csv::StringRecord;

use crate::domain::genre::Genre;
use crate::domain::work::{Identifier, Reference, Scheme, Source, Work};
use crate::sources::formats::field::Field::*;
use crate::sources::formats::text::byline;
use crate::sources::formats::text::mapper::{Layout, Row};
use crate::sources::formats::text::name_matcher::NameMatcher;
use crate::sources::formats::text::parts::{self, split_outside};
use crate::sources::formats::text::syntax::columns::count_columns;
use crate::sources::report::FileReport;

const ANTHOLOGY: &str = "Anthology title";
const RAW_ADDRESSES: &str = "Authors (Raw Affiliation)";
const ORGANIZATIONS: [&str; 2] = ["Authors Affiliations", "Authors Affiliations - Name of Research organization"];

pub const LAYOUT: Layout = Layout {
    scheme: Scheme::Dimensions,
    columns: &[
        (Id, &["Publication ID"]),
        (Doi, &["DOI"]),
        (Pmid, &["PMID"]),
        (Title, &["Title"]),
        (Abstract, &["Abstract"]),
        (Journal, &["Source title", "Source title/Anthology title"]),
        (Journal, &[ANTHOLOGY]),
        (Series, &["Book series title"]),
        (Issn, &["ISSN"]),
        (IndexTerms, &["MeSH terms"]),
        (Year, &["PubYear"]),
        (Date, &["Publication date"]),
        (Volume, &["Volume"]),
        (Issue, &["Issue"]),
        (Pages, &["Pagination"]),
        (OpenAccess, &["Open Access"]),
        (Type, &["Publication Type"]),
        (Authors, &["Authors"]),
        (Addresses, &ORGANIZATIONS),
        (Addresses, &[RAW_ADDRESSES]),
        (Countries, &["Country of standardized research organization"]),
        (Countries, &["Country of Research organization", "Authors Affiliations - Country of Research organization"]),
        (Citations, &["Times cited"]),
    ],
    others: &[&["Document Type"], &["Corresponding Authors", "Corresponding Author"], &["Cited references"]],
    filled: &["Publication ID", "Times cited"],
    byline: add_byline,
    finish,
    ..Layout::of(Source::Dimensions)
};

pub fn is_header(header: &StringRecord) -> bool {
    count_columns(header, &["Publication ID"]) == 1
        && count_columns(header, &["PubYear", "Times cited"]) + count_columns(header, &ORGANIZATIONS) > 0
}

fn finish(work: &mut Work, row: &Row, _: &mut FileReport) {
    let fields = row.fields;
    work.corresponding_address = fields.get("Corresponding Authors").to_owned();
    work.references = references(fields.get("Cited references"));
    // A chapter's source is its series.
    if !fields.get(ANTHOLOGY).eq_ignore_ascii_case(row.get(Journal)) && !fields.get(ANTHOLOGY).is_empty() {
        work.container = fields.get(ANTHOLOGY).to_owned();
    }
    // Its `Research Article` is said of a conference paper too, and its `Other Journal Content` is no article.
    if work.genre == Some(Genre::Article) {
        work.genre = Genre::of_types(fields.get("Document Type")).or(work.genre);
    }
}

fn add_byline(work: &mut Work, row: &Row, report: &mut FileReport) {
    let fields = row.fields;
    let names: Vec<&str> = fields.items("Authors", ';').collect();
    if names.is_empty() && fields.has("Authors") && !work.is_blank() {
        report.note("lists no authors, as Dimensions does when there are more than 100", Some(fields.line));
    }
    let written = byline::add_short_and_full(work, &[], &names);
    let matcher = NameMatcher::new(&work.authors, &written);
    // The raw addresses have countries, which the organisations' names lack.
    for column in [RAW_ADDRESSES, ORGANIZATIONS[0]] {
        let items = split_outside(fields.get(column), ['(', ')']);
        let in_step = items.len() == work.authors.len();
        for (place, item) in items.into_iter().enumerate() {
            let Some((name, addresses)) = name_and_addresses(item) else { continue };
            let at = matcher.find(name).or(in_step.then_some(place));
            if at.is_none_or(|at| work.authors[at].affiliations.is_empty()) {
                split_outside(addresses, ['(', ')']).iter().for_each(|one| parts::add_address(work, at, one));
            }
        }
    }
}

/// `Venn, Orla (Lake University (North); Shore Institute)`. The name may have brackets too.
fn name_and_addresses(item: &str) -> Option<(&str, &str)> {
    let inner = item.strip_suffix(')')?;
    let mut depth = 1;
    let start = inner.rfind(|symbol| {
        depth += i32::from(symbol == ')') - i32::from(symbol == '(');
        depth == 0
    })?;
    Some((inner[..start].trim(), &inner[start + 1..]))
}

/// Each is `[authors]|…|DOI|id|…`.
fn references(list: &str) -> Vec<Reference> {
    let reference = |text: &str| {
        let read = |part| [Scheme::Doi, Scheme::Dimensions].map(|scheme| Identifier::read(scheme, part));
        Reference { text: text.to_owned(), identifiers: text.split('|').flat_map(read).flatten().collect() }
    };
    list.replace("; [", "\n[").replace(";[", "\n[").lines().map(reference).collect()
}
