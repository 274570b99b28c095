//! OpenAlex's works, from its API or its snapshot.

mod authorship;
mod inverted_index;
pub mod terms;

use serde::Deserialize;

use super::keys::is_json_with;
use super::stream::Parsed;
use super::values::{Count, List, Text};
use crate::domain::identifier;
use crate::domain::impact::OpenalexImpact;
use crate::domain::markup::from_html;
use crate::domain::words::fold;
use crate::domain::work::{Identifier, Reference, Scheme, Source, Venue, Work};
use authorship::Authorship;
use inverted_index::Summary;

/// The API's lists cut a byline after this many authors.
pub const LISTED_AUTHORS: usize = 100;
const CUT_BYLINE: &str =
    "the byline may lack authors, since OpenAlex's lists stop at 100; `lotka fetch openalex` gets them all";

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a, 'a: 'de"), expecting = "an OpenAlex work")]
struct Record<'a> {
    id: Text<'a>,
    doi: Text<'a>,
    ids: Option<Ids<'a>>,
    title: Text<'a>,
    display_name: Text<'a>,
    abstract_inverted_index: Summary,
    /// Client libraries add it.
    #[serde(rename = "abstract")]
    summary: Text<'a>,
    publication_year: Count,
    #[serde(rename = "type")]
    kind: Text<'a>,
    type_crossref: Text<'a>,
    language: Text<'a>,
    cited_by_count: Count,
    fwci: Text<'a>,
    citation_normalized_percentile: Option<Percentile<'a>>,
    primary_location: Option<Location<'a>>,
    /// Until 2023.
    host_venue: Option<Host<'a>>,
    biblio: Option<Biblio<'a>>,
    authorships: List<Authorship<'a>>,
    authors_count: Count,
    is_authors_truncated: Option<bool>,
    keywords: List<Term<'a>>,
    mesh: List<Term<'a>>,
    referenced_works: List<Text<'a>>,
    referenced_works_count: Count,
    is_retracted: Option<bool>,
    open_access: Option<Access>,
    primary_topic: Option<Topic<'a>>,
    /// `lotka generate` adds it.
    is_synthetic: Option<bool>,
    /// `lotka world` adds it, where it has counted references.
    counted_citations: Count,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Percentile<'a> {
    value: Text<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Access {
    is_oa: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Topic<'a> {
    subfield: Option<Subfield<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Subfield<'a> {
    id: Text<'a>,
    display_name: Text<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Ids<'a> {
    openalex: Text<'a>,
    doi: Text<'a>,
    pmid: Text<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Location<'a> {
    source: Option<Host<'a>>,
    raw_source_name: Text<'a>,
    raw_type: Text<'a>,
    landing_page_url: Text<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Host<'a> {
    display_name: Text<'a>,
    issn_l: Text<'a>,
    issn: List<Text<'a>>,
    #[serde(rename = "type")]
    kind: Text<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Biblio<'a> {
    volume: Text<'a>,
    issue: Text<'a>,
    first_page: Text<'a>,
    last_page: Text<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Term<'a> {
    display_name: Text<'a>,
    keyword: Text<'a>,
    descriptor_name: Text<'a>,
}

pub fn recognises(head: &str) -> bool {
    is_json_with(
        head,
        r#""id"\s*:\s*"https:\\?/\\?/openalex\.org\\?/W\d|"(authorships|abstract_inverted_index)"\s*:\s*[^\s\d]"#,
    ) || is_json_with(head, r#""db_response_time_ms"[^\[]*"results"\s*:\s*\[\s*\]"#)
}

pub(super) fn parse(text: &str) -> serde_json::Result<Parsed> {
    let record: Record = serde_json::from_str(text)?;
    let (ids, biblio) = (record.ids.unwrap_or_default(), record.biblio.unwrap_or_default());
    let id = record.id.or(&ids.openalex);
    let own = Identifier::read(Scheme::Openalex, id);
    // An author, a source or an institution.
    if own.is_none() && id.contains("openalex.org") {
        return Ok(Parsed::default());
    }
    let mut location = record.primary_location.unwrap_or_default();
    let host = location.source.take().or(record.host_venue).unwrap_or_default();
    let Summary(summary) = &record.abstract_inverted_index;
    let terms = record.keywords.iter().chain(&*record.mesh);
    let cited = record.referenced_works.iter().filter_map(|id| Identifier::read(Scheme::Openalex, id));
    let mut work = Work {
        identifiers: own.into_iter().chain(Identifier::read(Scheme::Doi, record.doi.or(&ids.doi))).collect(),
        title: from_html(record.title.or(&record.display_name)),
        summary: from_html(if summary.is_empty() { &record.summary } else { summary }),
        year: record.publication_year.year(),
        kind: terms::crossref_type(&record.kind, record.type_crossref.or(&location.raw_type), &host.kind),
        synthetic: record.is_synthetic == Some(true),
        retracted: record.is_retracted == Some(true),
        open_access: record.open_access.and_then(|access| access.is_oa),
        stated_references: record.referenced_works_count.0,
        citations: record.counted_citations.0.or(record.cited_by_count.0),
        openalex_impact: OpenalexImpact::read(
            &record.fwci,
            &record.citation_normalized_percentile.unwrap_or_default().value,
        ),
        venue: host.venue(&location.raw_source_name),
        volume: biblio.volume.to_string(),
        issue: biblio.issue.to_string(),
        first_page: biblio.first_page.to_string(),
        last_page: biblio.last_page.to_string(),
        language: record.language.to_string(),
        // OpenAlex assigns its keywords; they are not the authors'.
        index_terms: terms
            .map(|term| term.display_name.or(&term.keyword).or(&term.descriptor_name).to_string())
            .collect(),
        references: cited.map(|id| Reference { identifiers: vec![id], ..Reference::default() }).collect(),
        ..Work::of(Source::Openalex)
    };
    work.genre = terms::genre(&record.kind, &work.kind);
    let as_printed = from_html(&location.raw_source_name);
    if (host.kind.is("book series") || host.kind.is("conference")) && fold(&as_printed) != fold(&work.venue.title) {
        work.container = as_printed;
    }
    if let Some(subfield) = record.primary_topic.and_then(|topic| topic.subfield)
        && let Some(id) = terms::category(&subfield.id)
    {
        work.add_category(id, &subfield.display_name);
    }
    work.identify(Scheme::Pmid, &ids.pmid);
    if location.landing_page_url.contains("arxiv.org/abs/") {
        work.identify(Scheme::Arxiv, &location.landing_page_url);
    }
    record.authorships.iter().for_each(|authorship| authorship.add_to(&mut work));

    let listed = record.authorships.len();
    work.stated_authors = record.authors_count.0.filter(|&count| count as usize > listed);
    let is_cut = work.stated_authors.is_some() || record.is_authors_truncated.unwrap_or(listed == LISTED_AUTHORS);
    Ok(Parsed { work, note: is_cut.then_some(CUT_BYLINE) })
}

impl Host<'_> {
    fn venue(&self, as_printed: &Text) -> Venue {
        let title = match &*self.kind.trim().to_lowercase() {
            terms::REPOSITORY => return Venue::default(),
            // Its own name is that of a publisher's whole list.
            "ebook platform" => as_printed,
            _ => self.display_name.or(as_printed),
        };
        let issns = std::iter::once(&self.issn_l).chain(&*self.issn).filter_map(|issn| identifier::issn(issn));
        Venue { title: from_html(title), issns: issns.collect(), ..Venue::default() }
    }
}
