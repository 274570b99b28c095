//! Dimensions, as CSV or XLSX.

use std::collections::HashMap;

use csv::StringRecord;

use crate::domain::genre::Genre;
use crate::domain::organization::StatedOrganization;
use crate::domain::work::{Identifier, Reference, Scheme, Source, Work};
use crate::domain::{country, organization_id};
use crate::sources::formats::field::Field::*;
use crate::sources::formats::text::byline;
use crate::sources::formats::text::mapper::{Layout, Row};
use crate::sources::formats::text::name_matcher::NameMatcher;
use crate::sources::formats::text::parts::{self, split_outside};
use crate::sources::formats::text::syntax::columns::count_columns;
use crate::sources::report::FileReport;

const ANTHOLOGY: &str = "Anthology title";
const RAW_ADDRESSES: &str = "Authors (Raw Affiliation)";
const ORGANIZATIONS: &str = "Authors Affiliations";
/// The organisations of the whole work, with which its countries and GRID ids are in step.
const LISTED: [&str; 2] =
    ["Research Organizations - standardized", "Authors Affiliations - Name of Research organization"];
const GRID_IDS: &str = "GRID IDs";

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
        (Addresses, &[ORGANIZATIONS]),
        (Addresses, &LISTED),
        (Addresses, &[RAW_ADDRESSES]),
        (Countries, &["Country of standardized research organization"]),
        (Countries, &["Country of Research organization", "Authors Affiliations - Country of Research organization"]),
        (Citations, &["Times cited"]),
    ],
    others: &[
        &["Document Type"],
        &["Corresponding Authors", "Corresponding Author"],
        &["Cited references"],
        &[GRID_IDS],
    ],
    filled: &["Publication ID", "Times cited"],
    byline: add_byline,
    finish,
    ..Layout::of(Source::Dimensions)
};

pub fn is_header(header: &StringRecord) -> bool {
    count_columns(header, &["Publication ID"]) == 1
        && count_columns(header, &["PubYear", "Times cited", ORGANIZATIONS, LISTED[1]]) > 0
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
    let by_author = |column| {
        let items = split_outside(fields.get(column), ['(', ')']);
        let in_step = items.len() == work.authors.len();
        let owned = items.into_iter().enumerate().filter_map(|(place, item)| {
            let (name, addresses) = name_and_addresses(item)?;
            Some((matcher.find(name).or(in_step.then_some(place)), split_outside(addresses, ['(', ')'])))
        });
        owned.collect::<Vec<_>>()
    };
    let ([raw, named], listed) = ([RAW_ADDRESSES, ORGANIZATIONS].map(by_author), listed(row));
    let known: HashMap<&str, &StatedOrganization> = listed.iter().map(|one| (&*one.name, one)).collect();
    let address = |name: &str| known.get(name).map_or_else(|| name.to_owned(), |one| with_country(one));
    for (at, addresses) in raw {
        addresses.iter().for_each(|one| parts::add_address(work, at, one));
    }
    for (at, names) in named {
        if at.is_none_or(|at| work.authors[at].affiliations.is_empty()) {
            names.iter().for_each(|name| parts::add_address(work, at, &address(name)));
        }
        let stated = |name: &str| known.get(name).copied().filter(|one| !one.id.is_empty());
        if let Some(at) = at.filter(|_| names.iter().any(|name| stated(name).is_some())) {
            let author = &mut work.authors[at];
            author.organizations.extend(names.iter().filter_map(|name| stated(name)).cloned());
            author.unidentified.extend(names.iter().filter(|name| stated(name).is_none()).map(|name| address(name)));
        }
    }
    // The export for mapping has only the list.
    if work.affiliations.is_empty() && work.authors.iter().all(|author| author.affiliations.is_empty()) {
        let sole = (work.authors.len() == 1).then_some(0);
        listed.iter().for_each(|one| parts::add_address(work, sole, &with_country(one)));
    }
}

/// An id or a country is empty if its list is out of step.
fn listed(row: &Row) -> Vec<StatedOrganization> {
    let names = row.split(row.fields.get(LISTED[0]));
    let [ids, countries] = [row.fields.get(GRID_IDS), row.get(Countries)]
        .map(|cell| Some(row.split(cell)).filter(|list| list.len() == names.len()).unwrap_or_default());
    let organization = |(at, name)| StatedOrganization {
        id: ids.get(at).and_then(|id: &String| organization_id::grid(id)).unwrap_or_default(),
        name,
        country: countries.get(at).and_then(|name: &String| country::of_address(name)).unwrap_or_default().to_owned(),
    };
    names.into_iter().enumerate().map(organization).collect()
}

fn with_country(StatedOrganization { name, country, .. }: &StatedOrganization) -> String {
    if country.is_empty() { name.clone() } else { format!("{name}, {}", country::name(country)) }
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
