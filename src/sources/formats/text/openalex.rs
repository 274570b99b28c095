//! The CSV of OpenAlex's web site.

use anyhow::Result;
use csv::StringRecord;

use super::byline;
use super::fields::Fields;
use super::parts::{self, label};
use super::syntax::columns::{Columns, never_shifted};
use crate::domain::identifier;
use crate::domain::markup::from_html;
use crate::domain::work::{Identifier, Reference, Scheme, Source, Venue, Work};
use crate::sources::formats::json::openalex::terms;
use crate::sources::formats::table::Sheet;
use crate::sources::input::Sink;
use crate::sources::report::FileReport;

const NAMES: &str = "authorships.author.display_name";
const RAW_NAMES: &str = "authorships.raw_author_name";
const IDS: &str = "authorships.author.id";
const ORCIDS: &str = "authorships.author.orcid";
const COUNTRIES: &str = "authorships.countries";
const ADDRESSES: &str = "authorships.raw_affiliation_strings";
const INSTITUTIONS: &str = "authorships.institutions.display_name";
const VENUE: &str = "primary_location.source.display_name";
const VENUE_KIND: &str = "primary_location.source.type";
const LINKING_ISSN: &str = "primary_location.source.issn_l";
const ISSNS: &str = "primary_location.source.issn";

const COLUMNS: Columns = Columns {
    names: &[
        &["id"],
        &["doi"],
        &["ids.pmid", "pmid"],
        &["title", "display_name"],
        &["abstract"],
        &["publication_year"],
        &["publication_date"],
        &["type"],
        &["type_crossref"],
        &["language"],
        &["cited_by_count"],
        &["biblio.volume"],
        &["biblio.issue"],
        &["biblio.first_page"],
        &["biblio.last_page"],
        &["keywords.display_name"],
        &["mesh.descriptor_name"],
        &["referenced_works"],
        &[NAMES, "author_names"],
        &[RAW_NAMES],
        &[IDS, "author_ids"],
        &[ORCIDS, "author_orcids"],
        &[COUNTRIES],
        &[ADDRESSES],
        &[INSTITUTIONS, "author_institution_names"],
        &[VENUE, "primary_location_display_name"],
        &[VENUE_KIND, "primary_location_type"],
        &[LINKING_ISSN, "primary_location_issn_l"],
        &[ISSNS, "primary_location_issns"],
    ],
    expected: &[
        "doi",
        "title",
        "abstract",
        "publication_year",
        "cited_by_count",
        "referenced_works",
        NAMES,
        IDS,
        VENUE,
    ],
    filled: &["id", "cited_by_count"],
    mend: never_shifted,
    work,
};

pub fn is_header(header: &StringRecord) -> bool {
    COLUMNS.found(header, &["id", "title"]) > 0
        && COLUMNS.found(header, &["publication_year", "cited_by_count", NAMES, RAW_NAMES, IDS, VENUE]) >= 2
}

pub fn read(sheet: Sheet, sink: &mut Sink) -> Result<()> {
    COLUMNS.read(sheet, sink)
}

/// Keeps empty items, so that the list lines up with the byline.
fn in_step<'a>(fields: &'a Fields, name: &str) -> Vec<&'a str> {
    fields.get(name).split('|').map(str::trim).map(|item| if item == "None" { "" } else { item }).collect()
}

fn work(fields: Fields, report: &mut FileReport) -> Result<Work> {
    let list = |name| in_step(&fields, name).into_iter().filter(|item| !item.is_empty()).map(str::to_owned);
    let cited = list("referenced_works").filter_map(|id| Identifier::read(Scheme::Openalex, &id));
    let [kind, registered, venue_kind] = ["type", "type_crossref", VENUE_KIND].map(|name| fields.get(name));
    let mut work = Work {
        title: from_html(fields.get("title")),
        summary: from_html(fields.get("abstract")),
        year: fields.year("publication_year")?.or_else(|| parts::first_year(fields.get("publication_date"))),
        kind: terms::crossref_type(kind, registered, venue_kind),
        citations: fields.count("cited_by_count")?,
        venue: Venue {
            title: fields.get(VENUE).to_owned(),
            issns: [LINKING_ISSN, ISSNS].iter().flat_map(|name| parts::issns(fields.get(name))).collect(),
            ..Venue::default()
        },
        volume: label(fields.get("biblio.volume")),
        issue: label(fields.get("biblio.issue")),
        language: fields.get("language").to_owned(),
        affiliations: list(if fields.has(ADDRESSES) { ADDRESSES } else { INSTITUTIONS }).collect(),
        countries: list(COUNTRIES).filter(|code| code.len() == 2).map(|code| code.to_uppercase()).collect(),
        index_terms: list("keywords.display_name").chain(list("mesh.descriptor_name")).collect(),
        references: cited.map(|id| Reference { text: String::new(), identifiers: vec![id] }).collect(),
        ..Work::of(Source::Openalex)
    };
    if venue_kind.eq_ignore_ascii_case(terms::REPOSITORY) {
        work.venue = Venue::default();
    }
    work.identify(Scheme::Openalex, fields.get("id"));
    work.identify(Scheme::Doi, fields.get("doi"));
    work.identify(Scheme::Pmid, fields.get("ids.pmid"));
    parts::set_page_ends(&mut work, fields.get("biblio.first_page"), fields.get("biblio.last_page"));
    add_byline(&mut work, &fields, report);
    Ok(work)
}

fn add_byline(work: &mut Work, fields: &Fields, report: &mut FileReport) {
    let [names, raw_names, ids, orcids] = [NAMES, RAW_NAMES, IDS, ORCIDS].map(|name| in_step(fields, name));
    let length = names.len().max(raw_names.len());
    if ids.len() != length && !fields.get(IDS).is_empty() {
        report.note("has more or fewer author ids than names, so the ids were left out", Some(fields.line));
    }
    // These lists are flat. In the wide layout an author with none leaves a gap, so they are in step unless someone
    // has two, which makes them longer. In the narrow layout that cannot be relied on.
    let [addresses, mut countries] = [ADDRESSES, COUNTRIES].map(|name| in_step(fields, name));
    if countries.len() >= length && countries.iter().all(|code| *code == countries[0]) {
        countries.truncate(length);
    } else if !fields.has(ADDRESSES) {
        countries.clear();
    }
    for at in 0..length {
        let item = |list: &[&str]| if list.len() == length { list[at].to_owned() } else { String::new() };
        let name = Some(item(&names)).filter(|name| !name.is_empty() && !terms::is_placeholder(&item(&ids)));
        let name = name.or(Some(item(&raw_names)).filter(|name| !name.is_empty())).unwrap_or_else(|| item(&names));
        let Some(author) = byline::add(work, &name) else { continue };
        author.source_ids.extend(terms::author_id(&item(&ids)));
        author.orcid = identifier::orcid(&item(&orcids)).unwrap_or_default();
        author.affiliations.push(item(&addresses));
        author.countries.extend(Some(item(&countries).to_uppercase()).filter(|code| code.len() == 2));
    }
    if let [author] = &mut work.authors[..] {
        (author.affiliations, author.countries) = (work.affiliations.clone(), work.countries.clone());
    }
}
