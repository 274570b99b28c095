//! Dimensions, as CSV or XLSX.

use anyhow::Result;
use csv::StringRecord;

use super::byline;
use super::fields::Fields;
use super::name_matcher::NameMatcher;
use super::parts::{self, label, split_outside};
use super::syntax::columns::{Columns, never_shifted};
use crate::domain::markup::from_html;
use crate::domain::work::{Identifier, Reference, Scheme, Source, Venue, Work};
use crate::sources::formats::table::Sheet;
use crate::sources::input::Sink;
use crate::sources::report::FileReport;

const COLUMNS: Columns = Columns {
    names: &[
        &["Publication ID"],
        &["DOI"],
        &["PMID"],
        &["Title"],
        &["Abstract"],
        &["Source title", "Source title/Anthology title"],
        &["Anthology title"],
        &["ISSN"],
        &["MeSH terms"],
        &["PubYear"],
        &["Publication date"],
        &["Volume"],
        &["Issue"],
        &["Pagination"],
        &["Publication Type"],
        &["Authors"],
        &["Authors (Raw Affiliation)"],
        &["Authors Affiliations", "Authors Affiliations - Name of Research organization"],
        &["Corresponding Authors", "Corresponding Author"],
        &[
            "Country of standardized research organization",
            "Country of Research organization",
            "Authors Affiliations - Country of Research organization",
        ],
        &["Times cited"],
        &["Cited references"],
    ],
    expected: &["DOI", "Abstract", "Source title", "PubYear", "Authors", "Authors Affiliations", "Times cited"],
    filled: &["Publication ID", "Times cited"],
    mend: never_shifted,
    work,
};

pub fn is_header(header: &StringRecord) -> bool {
    COLUMNS.found(header, &["Publication ID"]) == 1
        && COLUMNS.found(header, &["PubYear", "Times cited", "Authors Affiliations"]) > 0
}

pub fn read(sheet: Sheet, sink: &mut Sink) -> Result<()> {
    COLUMNS.read(sheet, sink)
}

fn work(fields: Fields, report: &mut FileReport) -> Result<Work> {
    let mut work = Work {
        title: from_html(fields.get("Title")),
        summary: from_html(fields.get("Abstract")),
        year: fields.year("PubYear")?.or_else(|| parts::first_year(fields.get("Publication date"))),
        kind: parts::kind(fields.get("Publication Type")),
        citations: fields.count("Times cited")?,
        venue: Venue {
            title: fields.first(&["Source title", "Anthology title"]).to_owned(),
            issns: parts::issns(fields.get("ISSN")),
            ..Venue::default()
        },
        volume: label(fields.get("Volume")),
        issue: label(fields.get("Issue")),
        corresponding_address: fields.get("Corresponding Authors").to_owned(),
        countries: parts::countries(fields.get("Country of standardized research organization")).collect(),
        index_terms: fields.list("MeSH terms", ';'),
        references: references(fields.get("Cited references")),
        ..Work::of(Source::Dimensions)
    };
    work.identify(Scheme::Dimensions, fields.get("Publication ID"));
    work.identify(Scheme::Doi, fields.get("DOI"));
    work.identify(Scheme::Pmid, fields.get("PMID"));
    parts::set_pages(&mut work, fields.get("Pagination"));

    let names: Vec<&str> = fields.items("Authors", ';').collect();
    if names.is_empty() && fields.has("Authors") && !work.is_blank() {
        report.note("lists no authors, as Dimensions does when there are more than 100", Some(fields.line));
    }
    let written = byline::add_short_and_full(&mut work, &[], &names);
    let matcher = NameMatcher::new(&work.authors, &written);
    // The raw addresses have countries, which the organisations' names lack.
    for column in ["Authors (Raw Affiliation)", "Authors Affiliations"] {
        let items = split_outside(fields.get(column), ['(', ')']);
        let in_step = items.len() == work.authors.len();
        for (place, item) in items.into_iter().enumerate() {
            let Some((name, addresses)) = name_and_addresses(item) else { continue };
            let at = matcher.find(name).or(in_step.then_some(place));
            if at.is_none_or(|at| work.authors[at].affiliations.is_empty()) {
                split_outside(addresses, ['(', ')']).iter().for_each(|one| parts::add_address(&mut work, at, one));
            }
        }
    }
    Ok(work)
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
