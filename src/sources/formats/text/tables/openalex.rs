//! The CSV of OpenAlex's web site. Its columns were the paths of the API's fields, and are labels since 2026.

use csv::StringRecord;

use super::openalex_institutions as institutions;
use crate::domain::identifier;
use crate::domain::impact::OpenalexImpact;
use crate::domain::work::{Scheme, Source, Venue, Work};
use crate::sources::formats::field::Field::*;
use crate::sources::formats::json::openalex::terms;
use crate::sources::formats::table::Sheet;
use crate::sources::formats::text::byline;
use crate::sources::formats::text::mapper::{Layout, Row};
use crate::sources::formats::text::syntax::columns::count_columns;
use crate::sources::input::Sink;
use crate::sources::report::FileReport;

const NAMES: &[&str] = &["authorships.author.display_name", "author_names"];
const RAW_NAMES: &str = "authorships.raw_author_name";
const IDS: &[&str] = &["authorships.author.id", "author_ids"];
const ADDRESSES: &str = "authorships.raw_affiliation_strings";
const VENUE: &[&str] = &["primary_location.source.display_name", "primary_location_display_name"];
const VENUE_KIND: &str = "primary_location.source.type";
const FWCI: &str = "fwci";
const PERCENTILE: &str = "citation_normalized_percentile.value";
const SUBFIELD: &str = "primary_topic.subfield.id";
const SUBFIELD_NAME: &str = "primary_topic.subfield.display_name";

const BY_PATH: Layout = Layout {
    scheme: Scheme::Openalex,
    columns: &[
        (Id, &["id"]),
        (Doi, &["doi"]),
        (Pmid, &["ids.pmid", "pmid"]),
        (Title, &["title", "display_name"]),
        (Abstract, &["abstract"]),
        (Year, &["publication_year"]),
        (Date, &["publication_date"]),
        (Type, &["type"]),
        (Language, &["language"]),
        (OpenAccess, &["open_access.is_oa", "is_oa"]),
        (OpenAccess, &["open_access.oa_status", "oa_status"]),
        (Retracted, &["is_retracted"]),
        (Citations, &["cited_by_count"]),
        (Volume, &["biblio.volume"]),
        (Issue, &["biblio.issue"]),
        (Pages, &["biblio.first_page"]),
        (LastPage, &["biblio.last_page"]),
        (IndexTerms, &["keywords.display_name"]),
        (IndexTerms, &["mesh.descriptor_name"]),
        (References, &["referenced_works"]),
        (ReferenceCount, &["referenced_works_count"]),
        (Authors, NAMES),
        (AuthorIds, IDS),
        (Orcids, &["authorships.author.orcid", "author_orcids"]),
        (Countries, &["authorships.countries"]),
        (Journal, VENUE),
        (Issn, &["primary_location.source.issn_l", "primary_location_issn_l"]),
        (Issn, &["primary_location.source.issn", "primary_location_issns"]),
    ],
    others: &[
        &["type_crossref"],
        &[RAW_NAMES],
        &[ADDRESSES],
        &[institutions::NAMES, "author_institution_names", "Institution"],
        &[institutions::IDS, "author_institution_ids", "Institution IDs"],
        &[institutions::RORS],
        &[institutions::COUNTRIES],
        &[institutions::OBJECTS],
        &[institutions::BY_ADDRESS],
        &[VENUE_KIND, "primary_location_type", "Source type"],
        &[SUBFIELD],
        &[SUBFIELD_NAME],
        &[FWCI],
        &[PERCENTILE],
    ],
    filled: &["id", "cited_by_count"],
    separators: &['|'],
    byline: add_byline,
    finish,
    ..Layout::of(Source::Openalex)
};

const BY_LABEL: Layout = Layout {
    columns: &[
        (Id, &["Work ID"]),
        (Doi, &["DOI"]),
        (Title, &["Title"]),
        (Abstract, &["Abstract"]),
        (Year, &["Year"]),
        (Date, &["Date", "Publication date"]),
        (Type, &["Type"]),
        (Language, &["Language"]),
        (OpenAccess, &["Open access"]),
        (Retracted, &["Retracted"]),
        (Citations, &["Citation count"]),
        (ReferenceCount, &["Reference count"]),
        (Authors, &["Author"]),
        (AuthorIds, &["Author IDs"]),
        (Orcids, &["ORCID"]),
        (Countries, &["Country"]),
        (Journal, &["Source"]),
        (Issn, &["ISSN"]),
    ],
    filled: &["Work ID", "Citation count"],
    ..BY_PATH
};

pub fn is_header(header: &StringRecord) -> bool {
    has_paths(header) || has_labels(header)
}

fn has_paths(header: &StringRecord) -> bool {
    let own = [&["publication_year"][..], &["cited_by_count"], NAMES, &[RAW_NAMES], IDS, VENUE];
    count_columns(header, &["id", "title", "display_name"]) > 0
        && own.iter().filter(|names| count_columns(header, names) > 0).count() >= 2
}

/// The labels are everyday words, and another table's `Author` is not split at a bar.
fn has_labels(header: &StringRecord) -> bool {
    let own = ["Citation count", "Open access", "Work ID", "Author IDs", "Source IDs", "Institution IDs"];
    count_columns(header, &["Title", "Author"]) == 2 && count_columns(header, &own) >= 2
}

pub fn read(sheet: Sheet, sink: &mut Sink) -> anyhow::Result<()> {
    if has_paths(&sheet.header) { BY_PATH } else { BY_LABEL }.read(sheet, sink)
}

fn finish(work: &mut Work, row: &Row, _: &mut FileReport) {
    let [registered, venue_kind] = ["type_crossref", VENUE_KIND].map(|name| row.fields.get(name));
    work.kind = terms::crossref_type(row.get(Type), registered, venue_kind);
    work.genre = terms::genre(row.get(Type), &work.kind);
    work.openalex_impact = OpenalexImpact::read(row.fields.get(FWCI), row.fields.get(PERCENTILE));
    // As it is written, since the id of a row that has none is made from it.
    work.venue.title = row.get(Journal).to_owned();
    if venue_kind.eq_ignore_ascii_case(terms::REPOSITORY) {
        work.venue = Venue::default();
    }
    if let Some(subfield) = terms::category(row.fields.get(SUBFIELD)) {
        work.add_category(subfield, row.fields.get(SUBFIELD_NAME));
    }
}

fn add_byline(work: &mut Work, row: &Row, report: &mut FileReport) {
    let fields = row.fields;
    work.affiliations = row.split(fields.get(if fields.has(ADDRESSES) { ADDRESSES } else { institutions::NAMES }));
    let [names, ids, orcids, mut countries] = [Authors, AuthorIds, Orcids, Countries].map(|field| row.in_step(field));
    let [raw_names, addresses] = [RAW_NAMES, ADDRESSES].map(|name| row.split(fields.get(name)));
    let length = names.len().max(raw_names.len());
    if ids.len() != length && !ids.is_empty() {
        report.note("has more or fewer author ids than names, so the ids were left out", Some(fields.line));
    }
    // These lists are flat. In the wide layout an author with none leaves a gap, so they are in step unless someone
    // has two, which makes them longer. In the narrow layout that cannot be relied on.
    if countries.len() >= length && countries.iter().all(|code| *code == countries[0]) {
        countries.truncate(length);
    } else if !fields.has(ADDRESSES) {
        countries.clear();
    }
    let mut stated = institutions::by_author(row, length).into_iter();
    for at in 0..length {
        let (organizations, unidentified) = stated.next().unwrap_or_default();
        let item = |list: &[String]| if list.len() == length { list[at].clone() } else { String::new() };
        let name = Some(item(&names)).filter(|name| !name.is_empty() && !terms::is_placeholder(&item(&ids)));
        let name = name.or(Some(item(&raw_names)).filter(|name| !name.is_empty())).unwrap_or_else(|| item(&names));
        let Some(author) = byline::add(work, &name) else { continue };
        author.source_ids.extend(terms::author_id(&item(&ids)));
        author.orcid = identifier::orcid(&item(&orcids)).unwrap_or_default();
        author.affiliations.push(item(&addresses));
        (author.organizations, author.unidentified) = (organizations, unidentified);
        author.countries.extend(Some(item(&countries).to_uppercase()).filter(|code| code.len() == 2));
    }
    if let [author] = &mut work.authors[..] {
        (author.affiliations, author.countries) = (work.affiliations.clone(), work.countries.clone());
    }
}
